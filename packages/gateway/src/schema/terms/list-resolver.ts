import { createHash } from 'node:crypto';
import { inject, injectable, TAGS, unknownName, type Pattern } from '@bioterm/core';
import { Arg, Args, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import { Lanes } from '../../lanes.js';
import { LIMITS } from '../../limits.js';
import { given, within } from '../arguments.js';
import { checkDocuments } from '../documents/check-documents.js';
import { LANGUAGE } from '../documents/resolver.js';
import { DocumentInput } from '../documents/types.js';
import { enumeration } from '../enumeration.js';
import { pageCost } from '../paging.js';
import { ListArgs } from './arguments.js';
import { TermPages } from './term-pages.js';
import { TermConnection } from './types.js';

const Preset = enumeration('Preset', '`paper` keys a term by its lower-cased form, and groups nothing.', ['paper']);
const TermFormat = enumeration('TermFormat', 'A file format for terms.', ['json', 'csv', 'tsv', 'xlsx', 'skos', 'tbx']);

export const RANKING_COST = 10_000;

@injectable()
@Resolver(() => TermConnection)
export class TermListResolver {
  constructor(
    @inject(Lanes) private readonly lanes: Lanes,
    @inject(TermPages) private readonly pages: TermPages,
  ) {}

  @Query(() => TermConnection, {
    description: 'The ranked terms of some documents. Nothing is stored.',
    complexity: pageCost(RANKING_COST),
  })
  terms(
    @Arg('documents', () => [DocumentInput], { description: 'What to rank.' }) documents: DocumentInput[],
    @Args(() => ListArgs) args: ListArgs,
    @Arg('language', () => String, LANGUAGE) language?: string,
    @Arg('preset', () => Preset, { nullable: true, description: "Follow the paper's method." }) preset?: 'paper',
    @Arg('patterns', () => [String], {
      nullable: true,
      description: 'Tag sequences such as `ADJ NOUN`, for the shipped ones.',
    })
    patterns?: string[],
  ): Promise<TermConnection> {
    const source = {
      documents: checkDocuments(documents),
      ...given({ language, preset, patterns: patterns?.map(patternOf) }),
    };
    const state = createHash('sha256').update(JSON.stringify(source)).digest('base64');
    return this.pages.get({ ...source, state }, args);
  }

  @FieldResolver(() => String, {
    description:
      'The list from its start, as the file that `bioterm terms` writes, in base64. Ask for it with `first: 0`.',
    complexity: 8_000,
  })
  file(
    @Root() { query }: TermConnection,
    @Arg('format', () => TermFormat, { description: 'The kind of file.' }) format: string,
    @Arg('top', () => Int, {
      nullable: true,
      description: `The terms of each language: 1000 by default, ${LIMITS.fileTerms} at most.`,
    })
    top?: number,
  ): Promise<string> {
    return this.lanes.termsOf(query.source).file(query, format, within('top', top ?? 1000, LIMITS.fileTerms));
  }
}

function patternOf(line: string): Pattern {
  const tags = line.trim().toUpperCase().split(/\s+/);
  const unknown = tags.find((tag) => !TAGS.some((known) => known === tag));
  if (unknown !== undefined) throw unknownName('tag', unknown, TAGS);
  return { tags, count: 1 };
}
