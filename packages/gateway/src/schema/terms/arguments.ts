import { BiotermError, type Section as SectionName } from '@bioterm/core';
import type { TermQuery, TermSource } from '@bioterm/engine/desk';
import { ArgsType, Field, InputType, Int } from 'type-graphql';
import { LIMITS } from '../../limits.js';
import { given } from '../arguments.js';
import { Section } from '../documents/types.js';
import { enumeration } from '../enumeration.js';
import { MeasureInput } from '../measures/types.js';
import { AFTER, FIRST } from '../paging.js';

const TermFilter = enumeration(
  'TermFilter',
  '`new` and `known` go by the vocabulary. Rejected terms are listed only under `rejected` and `all`.',
  ['new', 'known', 'accepted', 'rejected', 'all'],
);

@InputType({
  description: 'A part of the text. Each field narrows it. A paper without a year is in no range of years.',
})
class ScopeInput {
  @Field(() => [Section], { nullable: true, description: 'Only the sentences of these sections.' })
  sections?: SectionName[];

  @Field(() => Int, { nullable: true, description: 'The first year.' })
  fromYear?: number;

  @Field(() => Int, { nullable: true, description: 'The last year.' })
  toYear?: number;

  @Field(() => String, { nullable: true, description: "Only this language's list: `en` or `fr`." })
  language?: string;
}

@ArgsType()
export class ScoringArgs {
  @Field(() => MeasureInput, { nullable: true, description: 'By default `termhood`, or `keyness` with `against`.' })
  measure?: MeasureInput;

  @Field(() => ScopeInput, { nullable: true, description: 'The text to rank. By default all of it.' })
  scope?: ScopeInput;

  @Field(() => ScopeInput, {
    nullable: true,
    description: 'The text to set it against, less the ranked text. What this leaves unsaid is as in `scope`.',
  })
  against?: ScopeInput;

  @Field(() => Boolean, { nullable: true, description: 'Drop one-word candidates before scoring.' })
  multiWord?: boolean;
}

@ArgsType()
export class ListArgs extends ScoringArgs {
  @Field(() => String, { nullable: true, description: 'Only terms with a form that contains this, in any case.' })
  search?: string;

  @Field(() => TermFilter, { nullable: true, description: 'Only terms of this status. For a stored corpus.' })
  only?: TermQuery['only'];

  @Field(() => Int, { nullable: true, description: 'Only terms that occur at least this often.' })
  minFrequency?: number;

  @Field(() => Int, FIRST)
  first?: number;

  @Field(() => String, AFTER)
  after?: string;
}

export function queryOf(source: TermSource, args: ListArgs): TermQuery {
  const { measure, scope, against, multiWord, search, only, minFrequency } = args;
  if (measure && partsOf(measure) > LIMITS.measureParts) {
    throw new BiotermError('LIMIT', `A measure may be made of at most ${LIMITS.measureParts} names.`);
  }
  return { source, ...given({ measure, scope, against, multiWord, search, only, minFrequency }) };
}

const partsOf = ({ of }: MeasureInput): number => (of ?? []).reduce((sum, operand) => sum + partsOf(operand), 1);
