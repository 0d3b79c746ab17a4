import type { Example } from '@bioterm/core';
import type { TermSource } from '@bioterm/engine/desk';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Section, Span, TextField } from '../documents/types.js';
import { enumeration } from '../enumeration.js';

const MatchStatus = enumeration(
  'MatchStatus',
  "`known`: written as a label is. `variant`: differs from one only as a term's own forms may. `new`: neither.",
  ['known', 'variant', 'new'],
);
const RelationType = enumeration(
  'RelationType',
  '`parent`: the longest known term that shares its head. `related`: a known term in the same sentences.',
  ['parent', 'related'],
);

@ObjectType({ simpleResolvers: true, description: 'One way in which a term is written.' })
export class Variant {
  @Field(() => String, { description: 'As written.' })
  text!: string;

  @Field(() => Int, { description: 'Its occurrences.' })
  frequency!: number;
}

@ObjectType({ simpleResolvers: true, description: 'How often a term occurs in some text.' })
export class Counts {
  @Field(() => Int, { description: 'Its occurrences.' })
  frequency!: number;

  @Field(() => Int, { description: 'The documents that hold it.' })
  documentFrequency!: number;
}

@ObjectType({ simpleResolvers: true, description: 'How often a term occurs in one year.' })
export class YearCounts extends Counts {
  @Field(() => Int, { description: 'The year of publication.' })
  year!: number;
}

@ObjectType({ simpleResolvers: true, description: 'How often a term occurs in one section.' })
export class SectionCounts extends Counts {
  @Field(() => Section, { description: 'The section.' })
  section!: string;
}

@ObjectType({ simpleResolvers: true, description: "A term's place in the vocabulary. It is never a fuzzy guess." })
export class VocabularyMatch {
  @Field(() => MatchStatus, { description: 'Whether the vocabulary has it.' })
  status!: string;

  @Field(() => ID, { nullable: true, description: "The concept's identifier." })
  id?: string;

  @Field(() => String, { nullable: true, description: "The concept's preferred label." })
  label?: string;
}

@ObjectType({ simpleResolvers: true, description: "A proposed link from a new term to a vocabulary's concept." })
export class Relation {
  @Field(() => RelationType, { description: 'The kind of link.' })
  type!: string;

  @Field(() => ID, { description: "The concept's identifier." })
  id!: string;

  @Field(() => String, { description: "The concept's preferred label." })
  label!: string;

  @Field(() => Int, { nullable: true, description: 'The sentences shared with a related term.' })
  sentences?: number;
}

@ObjectType({ description: 'A sentence that holds a term. A term in a finding is not always a positive finding.' })
export class Evidence extends Span {
  @Field(() => String, { description: 'Exactly as in the document.' })
  text!: string;

  @Field(() => TextField, { description: 'What all the offsets index.' })
  field!: string;

  @Field(() => Section, { description: 'The section of the sentence.' })
  section?: string;

  @Field(() => [Span], { description: 'Where the term stands.' })
  mentions!: Span[];

  @Field(() => ID, { description: "The document's `id`." })
  documentId!: string;

  @Field(() => Int, { nullable: true, description: 'The year of publication.' })
  year?: number;

  /** What `document` is looked up from. */
  example!: Example;
  source!: TermSource;
}
