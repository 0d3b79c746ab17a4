import { inject, injectable } from '@bioterm/core';
import type { ImportRequest } from '@bioterm/engine/desk';
import { Arg, Args, ArgsType, Field, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { publicError } from '../../format-error.js';
import { Imports } from '../../imports.js';
import { LIMITS } from '../../limits.js';
import { given, within } from '../arguments.js';
import { DocumentInput } from '../documents/types.js';
import { CORPUS } from './curation-resolver.js';
import { Import } from './import-types.js';
import { readUploads, Upload } from './upload.js';

@ArgsType()
class ImportArgs {
  @Field(() => String, { description: `${CORPUS.description} It is made if need be.` })
  corpus!: string;

  @Field(() => Boolean, { nullable: true, description: 'Let a document also replace the stored ones with its `id`.' })
  replaceIds?: boolean;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'By default the answer comes when all is stored. With false it comes at once: follow the query `import`.',
  })
  wait?: boolean;
}

@injectable()
@Resolver(() => Import)
export class ImportResolver {
  constructor(@inject(Imports) private readonly imports: Imports) {}

  @Query(() => Import, { nullable: true, description: 'A running import or a recent one. Null after a restart.' })
  import(@Arg('id', () => ID, { description: "The import's `id`." }) id: string): Import | undefined {
    return this.imports.find(id);
  }

  @Mutation(() => Import, { description: 'Adds documents. The same paper replaces, and a bad one is skipped.' })
  addDocuments(
    @Args(() => ImportArgs) args: ImportArgs,
    @Arg('documents', () => [DocumentInput], { description: 'What to add.' }) documents: DocumentInput[],
  ): Promise<Import> {
    within('documents', documents.length, LIMITS.documents);
    // As a file, they are checked, merged and counted like any other input.
    const lines = given(documents).map((document) => `${JSON.stringify(document)}\n`);
    return this.run(args, { inputs: [{ name: 'documents', bytes: Buffer.from(lines.join('')) }], from: 'jsonl' });
  }

  @Mutation(() => Import, { description: 'Adds exports in any format. The same paper replaces, and deletions apply.' })
  async addFiles(
    @Args(() => ImportArgs) args: ImportArgs,
    @Arg('files', () => [Upload], { description: 'Sent as a GraphQL multipart request.' }) files: Upload[],
  ): Promise<Import> {
    return this.run(args, { inputs: await readUploads(files) });
  }

  @FieldResolver(() => String, { nullable: true, description: 'Why it failed.' })
  failure(@Root() { error }: Import): string | undefined {
    return error ? publicError(error).message : undefined;
  }

  private async run(
    { corpus, replaceIds, wait }: ImportArgs,
    input: Pick<ImportRequest, 'inputs' | 'from'>,
  ): Promise<Import> {
    const started = this.imports.start(corpus, { ...input, replaceIds: replaceIds ?? false });
    if (wait === false) return started;
    await started.ended;
    if (started.error) throw started.error;
    return started;
  }
}
