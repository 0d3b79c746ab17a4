import type { TermQuery } from '@bioterm/engine/desk';
import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { enumeration } from '../enumeration.js';
import { PageInfo } from '../paging.js';
import { Counts, Variant, VocabularyMatch } from './detail-types.js';

export const Verdict = enumeration('Verdict', "A curator's decision on a term.", ['accepted', 'rejected']);

@ObjectType({ simpleResolvers: true, description: 'A term with all its forms, within the scope that was ranked.' })
export class Term {
  @Field(() => ID, { description: 'The same in every run and corpus, whichever of its forms occur.' })
  id!: string;

  @Field(() => Int, { description: 'From 1, within its language.' })
  rank!: number;

  @Field(() => String, { description: 'The commonest full form as written, lower-cased unless its case matters.' })
  term!: string;

  @Field(() => Float, { description: 'By the measure of the list.' })
  score!: number;

  @Field(() => Float, { description: 'That it is a term, by the learned model.' })
  probability?: number;

  @Field(() => Int, { description: 'Its occurrences.' })
  frequency!: number;

  @Field(() => Int, { description: 'The documents that hold it.' })
  documentFrequency!: number;

  @Field(() => String, { description: 'An ISO 639-1 code.' })
  language!: string;

  @Field(() => [Variant], { description: 'Every form, abbreviations too, the commonest first.' })
  variants!: Variant[];

  @Field(() => Counts, { nullable: true, description: 'Its counts on the other side of a contrast.' })
  against?: Counts;

  @Field(() => VocabularyMatch, { nullable: true, description: 'Null where the corpus has no vocabulary.' })
  match?: VocabularyMatch;

  @Field(() => Verdict, { nullable: true, description: 'Null while it is undecided.' })
  decision?: string;

  /** The list that it is from. */
  query!: TermQuery;
}

@ObjectType({ description: 'A document that was not analysed, because its language has no models.' })
export class LeftOut {
  @Field(() => ID, { description: "The document's `id`." })
  id!: string;

  @Field(() => String, { description: 'The language that it is in.' })
  language!: string;
}

@ObjectType({
  description: 'A page of ranked terms. Each language has its own list, the one with more documents first.',
})
export class TermConnection {
  @Field(() => String, { description: 'The measure as an expression, with its merges filled in.' })
  measure!: string;

  @Field(() => Int, { description: 'The documents in the scope.' })
  documentCount!: number;

  @Field(() => [String], { description: 'The languages in the scope.' })
  languages!: string[];

  @Field(() => Float, { description: 'The size of the ranked text, in tokens.' })
  tokenCount!: number;

  @Field(() => Float, { nullable: true, description: 'The size of the other side of a contrast, in tokens.' })
  againstTokenCount?: number;

  @Field(() => [LeftOut], { description: "Among a request's own documents. For a corpus, each import reports these." })
  leftOut!: LeftOut[];

  @Field(() => Int, { description: 'The terms on all pages.' })
  totalCount!: number;

  @Field(() => [Term], { description: 'The terms on this page.' })
  nodes!: Term[];

  @Field(() => PageInfo, { description: 'How to ask for more.' })
  pageInfo!: PageInfo;

  query!: TermQuery;
}
