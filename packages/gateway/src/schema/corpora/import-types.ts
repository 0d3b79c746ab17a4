import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { enumeration } from '../enumeration.js';
import { LeftOut } from '../terms/types.js';

const ImportState = enumeration('ImportState', 'How far an import is.', ['running', 'done', 'failed']);

@ObjectType({ description: 'What became of the records of an input: seen = read + merged + skipped + deleted.' })
class RecordCounts {
  @Field(() => Int, { description: 'All records.' })
  seen!: number;

  @Field(() => Int, { description: 'Those that became documents.' })
  read!: number;

  @Field(() => Int, { description: 'Duplicates of another record of the input.' })
  merged!: number;

  @Field(() => Int, { description: 'Broken or empty ones. Each is among the `problems`.' })
  skipped!: number;

  @Field(() => Int, { description: 'Those that the input itself withdrew later.' })
  deleted!: number;

  @Field(() => Int, { description: 'Those of the read that have a title only.' })
  withoutAbstract!: number;
}

@ObjectType({ description: 'How a corpus changed: read = added + replaced + unchanged.' })
class DocumentCounts {
  @Field(() => Int, { description: 'New papers.' })
  added!: number;

  @Field(() => Int, { description: 'Papers that were stored in another form.' })
  replaced!: number;

  @Field(() => Int, { description: 'Papers that were stored just so.' })
  unchanged!: number;

  @Field(() => Int, { description: 'Stored papers that the input withdrew.' })
  deleted!: number;
}

@ObjectType({ description: 'A record or a file that could not be used in full.' })
class Problem {
  @Field(() => String, { description: 'The name of the file.' })
  file!: string;

  @Field(() => String, { nullable: true, description: 'Such as `line 12`. Null for the whole file.' })
  place?: string;

  @Field(() => String, { description: 'What is wrong.' })
  cause!: string;
}

@ObjectType({ description: 'What an import did. All that it counts is safely stored.' })
class ImportReport {
  @Field(() => RecordCounts, { description: 'The input.' })
  records!: RecordCounts;

  @Field(() => DocumentCounts, { description: 'The corpus.' })
  documents!: DocumentCounts;

  @Field(() => [Problem], { description: 'What was skipped, and why.' })
  problems!: Problem[];

  @Field(() => [LeftOut], { description: 'New documents that were stored but give no terms.' })
  leftOut!: LeftOut[];
}

@ObjectType({ description: 'The work of adding to a corpus. Running it again is always safe.' })
export class Import {
  @Field(() => ID, { description: 'For the query `import`.' })
  id!: string;

  @Field(() => String, { description: 'The name of the corpus.' })
  corpus!: string;

  @Field(() => ImportState, { description: '`running` includes waiting for its turn.' })
  state!: string;

  @Field(() => Float, { description: 'From 0 to 1.' })
  progress!: number;

  @Field(() => ImportReport, { nullable: true, description: 'Given at the end, even if some file was cut short.' })
  report?: ImportReport;

  error?: unknown;
}
