import { Field, InputType, Int, ObjectType } from 'type-graphql';

@InputType({
  description: 'A measure, such as `{name: "harmonic", of: [{name: "tfidf", merge: "sum"}, {name: "c-value"}]}`.',
})
export class MeasureInput {
  @Field(() => String, { description: 'One of `measures` or `combiners`.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'One of `merges`, for the weightings in it. By default `max`.' })
  merge?: string;

  @Field(() => [MeasureInput], { nullable: true, description: "A combiner's operands." })
  of?: MeasureInput[];
}

@ObjectType()
export abstract class Entry {
  @Field(() => String, { description: 'How to ask for it.' })
  name!: string;

  @Field(() => String, { description: 'What it does.' })
  description!: string;

  @Field(() => String, { description: 'The plugin that added it.' })
  plugin!: string;
}

@ObjectType({ description: "Folds a term's weights in many documents into one score." })
export class Merge extends Entry {}

@ObjectType({ description: 'Describes a sentence to the section models that were trained with it.' })
export class Feature extends Entry {}

@ObjectType({ description: 'Scores terms.' })
export class Measure extends Entry {
  @Field(() => Boolean, { description: 'Whether a merge changes its scores.' })
  takesMerge!: boolean;

  @Field(() => Boolean, { description: 'Whether it needs `against`.' })
  needsContrast!: boolean;
}

@ObjectType({ description: 'Builds a measure from other measures.' })
export class Combiner extends Entry {
  @Field(() => Int, { nullable: true, description: 'How many measures it takes. Null for any number.' })
  operands?: number;
}
