import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'The size of a corpus in one year.' })
class Year {
  @Field(() => Int, { description: 'The year of publication.' })
  year!: number;

  @Field(() => Int, { description: 'The documents of that year.' })
  documents!: number;
}

@ObjectType({ description: 'The vocabulary that terms are linked to.' })
class Vocabulary {
  @Field(() => String, { description: 'The name of its file.' })
  name!: string;

  @Field(() => Int, { description: 'Its labels, synonyms included.' })
  size!: number;
}

@ObjectType({ description: 'Stored documents, with their analysis and the decisions on their terms.' })
export class Corpus {
  @Field(() => String, { description: 'Unique in the store.' })
  name!: string;

  @Field(() => Int, { description: 'Its documents, those without an abstract included.' })
  documentCount!: number;

  @Field(() => [Year], { description: 'Ascending. Documents without a year are left out.' })
  years!: Year[];

  @Field(() => Vocabulary, { nullable: true, description: 'Null until one is attached.' })
  vocabulary?: Vocabulary;

  state!: string;
  language?: string;
}
