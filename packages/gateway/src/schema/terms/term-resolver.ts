import { inject, injectable } from '@bioterm/core';
import type { Lane } from '@bioterm/engine/desk';
import { Arg, Args, Ctx, FieldResolver, Float, Int, Resolver, Root } from 'type-graphql';
import { Lanes } from '../../lanes.js';
import { LIMITS } from '../../limits.js';
import { within } from '../arguments.js';
import type { Batcher } from '../batcher.js';
import { queryOf, ScoringArgs } from './arguments.js';
import { Evidence, Relation, SectionCounts, YearCounts } from './detail-types.js';
import { Term } from './types.js';

const DEFAULT_EXAMPLES = 3;
const detailCost = ({ childComplexity }: { childComplexity: number }): number => 20 + childComplexity;

/** The fields of a term that are worked out only when they are asked for. */
@injectable()
@Resolver(() => Term)
export class TermResolver {
  constructor(@inject(Lanes) private readonly lanes: Lanes) {}

  @FieldResolver(() => Float, {
    nullable: true,
    complexity: 20,
    description: 'Its score by other arguments; those left out are as in its list. Null if that scope lacks the term.',
  })
  scoreBy(
    @Root() term: Term,
    @Args(() => ScoringArgs) args: ScoringArgs,
    @Ctx() batcher: Batcher,
  ): Promise<number | undefined> {
    const query = { ...term.query, ...queryOf(term.query.source, args) };
    return this.ask(term, batcher, ['scoreBy', args], (desk, ids) => desk.scores(query, ids));
  }

  @FieldResolver(() => [Relation], {
    complexity: detailCost,
    description: "A new term's likely parent, and related concepts.",
  })
  async relations(@Root() term: Term, @Ctx() batcher: Batcher): Promise<Relation[]> {
    return (await this.ask(term, batcher, ['relations'], (desk, ids) => desk.relations(term.query, ids))) ?? [];
  }

  @FieldResolver(() => [YearCounts], {
    complexity: detailCost,
    description: "In the scope's sections, for every year that has it, whatever the scope's years. Ascending.",
  })
  async countsByYear(@Root() term: Term, @Ctx() batcher: Batcher): Promise<YearCounts[]> {
    return (await this.ask(term, batcher, ['years'], (desk, ids) => desk.countsByYear(term.query, ids))) ?? [];
  }

  @FieldResolver(() => [SectionCounts], {
    complexity: detailCost,
    description: "In the scope's years, for every section that has it, whatever the scope's sections.",
  })
  async countsBySection(@Root() term: Term, @Ctx() batcher: Batcher): Promise<SectionCounts[]> {
    return (await this.ask(term, batcher, ['sections'], (desk, ids) => desk.countsBySection(term.query, ids))) ?? [];
  }

  @FieldResolver(() => [Evidence], {
    description: 'Sentences in the scope that hold it, one from each document before any second one.',
    complexity: ({ args, childComplexity }) =>
      20 + Math.min(Math.max((args.first as number | null) ?? DEFAULT_EXAMPLES, 0), LIMITS.examples) * childComplexity,
  })
  async evidence(
    @Root() term: Term,
    @Ctx() batcher: Batcher,
    @Arg('first', () => Int, {
      nullable: true,
      description: `${DEFAULT_EXAMPLES} by default, ${LIMITS.examples} at most.`,
    })
    first?: number,
  ): Promise<Evidence[]> {
    const { query } = term;
    const count = within('first', first ?? DEFAULT_EXAMPLES, LIMITS.examples);
    const examples = await this.ask(term, batcher, ['evidence', count], (desk, ids) =>
      desk.examples(query, ids, count),
    );
    return (examples ?? []).map((example) => ({
      ...example,
      documentId: example.document,
      example,
      source: query.source,
    }));
  }

  private ask<Answer>(
    { id, query }: Term,
    batcher: Batcher,
    question: unknown[],
    answerAll: (desk: Lane['terms'], ids: readonly string[]) => Promise<Answer[]>,
  ): Promise<Answer> {
    return batcher.load(query, question, id, (ids) => answerAll(this.lanes.termsOf(query.source), ids));
  }
}
