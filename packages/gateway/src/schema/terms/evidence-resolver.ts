import { inject, injectable } from '@bioterm/core';
import { isFrom } from '@bioterm/engine/desk';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { Lanes } from '../../lanes.js';
import type { Batcher } from '../batcher.js';
import { Document, documentOf } from '../documents/types.js';
import { Evidence } from './detail-types.js';

@injectable()
@Resolver(() => Evidence)
export class EvidenceResolver {
  constructor(@inject(Lanes) private readonly lanes: Lanes) {}

  @FieldResolver(() => Document, {
    nullable: true,
    complexity: ({ childComplexity }) => 10 + childComplexity,
    description: 'The document that it is from. Null if that was replaced or deleted while the query ran.',
  })
  async document(@Root() { example, source }: Evidence, @Ctx() batcher: Batcher): Promise<Document | undefined> {
    const options = { language: source.language };
    if ('documents' in source) {
      const document = source.documents.find((candidate) => isFrom(example, candidate));
      return document && documentOf(document, options);
    }
    const { corpora } = this.lanes.lookup;
    const stored = await batcher.load(source, [], example, (examples) => corpora.sources(source.corpus, examples));
    return stored && documentOf(stored.document, options, stored.key);
  }
}
