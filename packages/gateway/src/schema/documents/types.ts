import { SECTIONS, type Document as Record } from '@bioterm/core';
import { Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { enumeration } from '../enumeration.js';
import { PageInfo } from '../paging.js';

export const Section = enumeration('Section', 'A part of a paper. The findings are RESULTS and CONCLUSIONS.', SECTIONS);
export const TextField = enumeration('TextField', 'The field of a document that offsets index.', ['title', 'text']);
const SectionSource = enumeration('SectionSource', 'What decided a section.', ['model', 'heading']);

@InputType({ description: 'A paper, or any text.' })
export class DocumentInput {
  @Field(() => ID, { nullable: true, description: 'A label of your own.' })
  id?: string;

  @Field(() => String, { nullable: true, description: 'It counts as a section of its own.' })
  title?: string;

  @Field(() => String, { description: 'The abstract. It comes back unchanged.' })
  text!: string;

  @Field(() => Int, { nullable: true, description: 'The year of publication.' })
  year?: number;

  @Field(() => String, { nullable: true, description: 'In a corpus, a paper replaces the one with its PMID.' })
  pmid?: string;

  @Field(() => String, { nullable: true, description: 'In a corpus, a paper replaces the one with its DOI and title.' })
  doi?: string;
}

@ObjectType({
  simpleResolvers: true,
  description: 'A stretch of text, in UTF-16 code units as JavaScript counts them.',
})
export class Span {
  @Field(() => Int, { description: 'The offset of the first character.' })
  start!: number;

  @Field(() => Int, { description: 'The offset just past the last character.' })
  end!: number;
}

@ObjectType({ simpleResolvers: true, description: "A sentence of a document's `text`." })
export class Sentence extends Span {
  @Field(() => String, { description: 'Exactly as in the document.' })
  text!: string;

  @Field(() => Section, { nullable: true, description: 'Null from the `paper` model.' })
  section!: string | null;

  @Field(() => String, { description: '`B-RS` opens a run of findings, `I-RS` continues one, and `O` is outside.' })
  tag!: string;

  @Field(() => Float, { description: 'That the section is right.' })
  probability!: number;

  @Field(() => SectionSource, { description: "The authors' heading, or the model." })
  source!: string;
}

@ObjectType({ simpleResolvers: true, description: 'A place where a term stands.' })
export class Mention extends Span {
  @Field(() => TextField, { description: 'What the offsets index.' })
  field!: string;

  @Field(() => ID, { description: "The term's `id`." })
  termId!: string;

  @Field(() => String, { description: 'The term in full.' })
  term!: string;
}

@ObjectType({ description: 'A paper, or any text.' })
export class Document {
  @Field(() => ID, { description: 'Its PMID or the label that it came with. Two documents may share a label.' })
  id!: string;

  @Field(() => ID, { nullable: true, description: 'Unique in the store, and kept when the paper is replaced.' })
  key?: number;

  @Field(() => String, { nullable: true, description: 'As it came.' })
  title?: string;

  @Field(() => String, { description: 'The abstract as it came. Empty where there is none.' })
  text!: string;

  @Field(() => Int, { nullable: true, description: 'The year of publication.' })
  year?: number;

  @Field(() => String, { nullable: true, description: 'Its PubMed identifier.' })
  pmid?: string;

  @Field(() => String, { nullable: true, description: 'Its DOI, without a resolver address.' })
  doi?: string;

  @Field(() => String, { nullable: true, description: 'Where it was published.' })
  journal?: string;

  /** What the analysed fields are worked out from. */
  record!: Record;
  options!: { language?: string; model?: 'default' | 'paper'; ignoreHeadings?: boolean };
}

export function documentOf(record: Record, options: Document['options'], key?: number): Document {
  return { ...record, key, record, options };
}

@ObjectType({ description: 'A page of documents, in the order of their arrival.' })
export class DocumentConnection {
  @Field(() => Int, { description: 'The documents on all pages.' })
  totalCount!: number;

  @Field(() => [Document], { description: 'The documents on this page.' })
  nodes!: Document[];

  @Field(() => PageInfo, { description: 'How to ask for more.' })
  pageInfo!: PageInfo;
}
