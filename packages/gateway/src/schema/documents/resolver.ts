import { inject, injectable, type LabelledDocument } from '@bioterm/core';
import { Arg, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { Lanes } from '../../lanes.js';
import { given } from '../arguments.js';
import type { Batcher } from '../batcher.js';
import { enumeration } from '../enumeration.js';
import { checkDocuments } from './check-documents.js';
import { Document, DocumentInput, documentOf, Mention, Sentence } from './types.js';

// An enum, as the library would take any other name for a path.
const SectionModel = enumeration('SectionModel', 'A shipped section model.', ['default', 'paper']);

export const LANGUAGE = {
  nullable: true,
  description: "`en` or `fr`, for all documents. By default each one's is detected.",
};

@injectable()
@Resolver(() => Document)
export class DocumentResolver {
  constructor(@inject(Lanes) private readonly lanes: Lanes) {}

  @Query(() => [Document], {
    description: 'The documents, in order, with a section for each sentence. Nothing is stored.',
    complexity: ({ args, childComplexity }) => 5_000 + (args.documents as unknown[]).length * childComplexity,
  })
  sections(
    @Arg('documents', () => [DocumentInput], { description: 'What to label.' }) documents: DocumentInput[],
    @Arg('language', () => String, LANGUAGE) language?: string,
    @Arg('model', () => SectionModel, {
      nullable: true,
      description: "By default the server's own, if it has one. `paper` only tells findings from the rest.",
    })
    model?: 'default' | 'paper',
    @Arg('ignoreHeadings', () => Boolean, { nullable: true, description: 'Let the model decide every sentence.' })
    ignoreHeadings?: boolean,
  ): Document[] {
    const options = given({ language, model, ignoreHeadings });
    return checkDocuments(documents).map((document) => documentOf(document, options));
  }

  @FieldResolver(() => [Sentence], {
    description: 'The sentences of `text`. None in a language that has no models.',
    complexity: ({ childComplexity }) => 10 + childComplexity,
  })
  async sentences(@Root() document: Document, @Ctx() batcher: Batcher): Promise<Sentence[]> {
    return (await this.labelled(document, batcher)).sentences;
  }

  @FieldResolver(() => String, { nullable: true, complexity: 10, description: 'The ISO 639-1 code of its language.' })
  async language(@Root() document: Document, @Ctx() batcher: Batcher): Promise<string | undefined> {
    return (await this.labelled(document, batcher)).language;
  }

  @FieldResolver(() => [Mention], {
    description: 'Where its likely terms stand, without overlaps. They are judged from this document alone.',
    complexity: ({ childComplexity }) => 400 + childComplexity,
  })
  mentions(
    @Root() { record, options }: Document,
    @Ctx() batcher: Batcher,
    @Arg('including', () => ID, { nullable: true, description: "A term's `id`, to count it as likely." })
    including?: string,
  ): Promise<Mention[]> {
    const choices = [options.language, including] as const;
    return batcher.load('mentions', [...choices], record, (all) => this.lanes.analysis.text.mentions(all, ...choices));
  }

  private labelled({ record, options }: Document, batcher: Batcher): Promise<LabelledDocument> {
    return batcher.load('sections', [options], record, (all) => this.lanes.analysis.text.sections(all, options));
  }
}
