import { inject, injectable } from '@bioterm/core';
import type { DocumentQuery, TermSource } from '@bioterm/engine/desk';
import { Arg, Args, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import { Lanes } from '../../lanes.js';
import { given } from '../arguments.js';
import { Document, DocumentConnection, documentOf } from '../documents/types.js';
import { AFTER, FIRST, fromCursor, pageCost, pageSize, toCursor } from '../paging.js';
import { ListArgs, queryOf, ScoringArgs } from '../terms/arguments.js';
import { RANKING_COST } from '../terms/list-resolver.js';
import { TermPages } from '../terms/term-pages.js';
import { Term, TermConnection } from '../terms/types.js';
import { Corpus } from './types.js';

/** `corpora` is costed as a list of this many. */
const USUAL_CORPORA = 10;

const sourceOf = ({ name, state, language }: Corpus): TermSource => ({ corpus: name, state, language });

@injectable()
@Resolver(() => Corpus)
export class CorpusResolver {
  constructor(
    @inject(Lanes) private readonly lanes: Lanes,
    @inject(TermPages) private readonly pages: TermPages,
  ) {}

  @Query(() => [Corpus], {
    description: 'The stored corpora, by name.',
    complexity: ({ childComplexity }) => USUAL_CORPORA * childComplexity,
  })
  corpora(): Promise<Corpus[]> {
    return this.lanes.lookup.corpora.summaries();
  }

  @Query(() => Corpus, { nullable: true, description: 'A stored corpus, or null.' })
  corpus(@Arg('name', () => String, { description: 'In any case.' }) name: string): Promise<Corpus | undefined> {
    return this.lanes.lookup.corpora.summary(name);
  }

  @FieldResolver(() => DocumentConnection, { description: 'Its documents.', complexity: pageCost(1_000) })
  documents(
    @Root() corpus: Corpus,
    @Arg('search', () => String, {
      nullable: true,
      description:
        'Words, "phrases" and prefix* that the title and text must all hold, in any case and with any accents.',
    })
    search?: string,
    @Arg('id', () => ID, { nullable: true, description: 'Only those with this `id`.' }) id?: string,
    @Arg('first', () => Int, FIRST) first?: number,
    @Arg('after', () => String, AFTER) after?: string,
  ): Promise<DocumentConnection> {
    return this.documentPage(corpus, given({ search, id }), pageSize(first), fromCursor(after)?.offset);
  }

  @FieldResolver(() => Document, { nullable: true, description: 'One of its documents, or null.' })
  async document(
    @Root() corpus: Corpus,
    @Arg('key', () => ID, { description: "The document's `key`." }) key: string,
  ): Promise<Document | undefined> {
    return (await this.documentPage(corpus, { keys: [Number(key)] }, 1)).nodes[0];
  }

  @FieldResolver(() => TermConnection, { description: 'Its ranked terms.', complexity: pageCost(RANKING_COST) })
  terms(@Root() corpus: Corpus, @Args(() => ListArgs) args: ListArgs): Promise<TermConnection> {
    return this.pages.get(sourceOf(corpus), args);
  }

  @FieldResolver(() => Term, {
    nullable: true,
    description: 'One term, even a rejected one. Null if the scope lacks it.',
    complexity: ({ childComplexity }) => RANKING_COST + childComplexity,
  })
  async term(
    @Root() corpus: Corpus,
    @Arg('id', () => ID, { description: "The term's `id`, or any of its full forms." }) id: string,
    @Args(() => ScoringArgs) args: ScoringArgs,
  ): Promise<Term | undefined> {
    const query = queryOf(sourceOf(corpus), args);
    const term = await this.lanes.ranking.terms.find(query, id);
    return term && { ...term, query };
  }

  private async documentPage(
    { name, language }: Corpus,
    query: DocumentQuery,
    size: number,
    after?: number,
  ): Promise<DocumentConnection> {
    const { totalCount, documents } = await this.lanes.lookup.corpora.documents(name, query, {
      after,
      limit: size + 1,
    });
    const page = documents.slice(0, size);
    const last = page.at(-1);
    return {
      totalCount,
      nodes: page.map(({ document, key }) => documentOf(document, { language }, key)),
      pageInfo: { hasNextPage: documents.length > size, endCursor: last && toCursor(last.key, 'document') },
    };
  }
}
