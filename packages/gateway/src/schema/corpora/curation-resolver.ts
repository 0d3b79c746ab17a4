import { inject, injectable } from '@bioterm/core';
import type { Verdict as VerdictName } from '@bioterm/engine';
import { Arg, ID, Mutation, Resolver } from 'type-graphql';
import { Lanes } from '../../lanes.js';
import { LIMITS } from '../../limits.js';
import { within } from '../arguments.js';
import { Verdict } from '../terms/types.js';
import { Corpus } from './types.js';
import { readUploads, Upload } from './upload.js';

export const CORPUS = { description: 'The name of the corpus.' };

@injectable()
@Resolver()
export class CurationResolver {
  constructor(@inject(Lanes) private readonly lanes: Lanes) {}

  @Mutation(() => Corpus, { description: 'Makes an empty corpus, unless one has this name.' })
  createCorpus(@Arg('name', () => String, CORPUS) name: string): Promise<Corpus> {
    return this.lanes.intake.corpora.create(name);
  }

  @Mutation(() => Boolean, { description: 'Removes a corpus for good, with its documents, decisions and vocabulary.' })
  async removeCorpus(@Arg('name', () => String, CORPUS) name: string): Promise<boolean> {
    await this.lanes.intake.corpora.remove(name);
    return true;
  }

  @Mutation(() => Corpus, { description: "Links a corpus's terms to a vocabulary, in place of any earlier one." })
  async attachVocabulary(
    @Arg('corpus', () => String, CORPUS) corpus: string,
    @Arg('file', () => Upload, { description: 'MeSH, OBO, SKOS, MRCONSO.RRF, a table or a list.' }) file: Upload,
  ): Promise<Corpus> {
    const [read] = await readUploads([file]);
    return this.lanes.intake.corpora.attach(corpus, read);
  }

  @Mutation(() => Corpus, { description: 'Records a decision on all of these terms, or on none if one is unknown.' })
  decide(
    @Arg('corpus', () => String, CORPUS) corpus: string,
    @Arg('terms', () => [ID], { description: "Each a term's `id`, or any of its full forms." }) terms: string[],
    @Arg('verdict', () => Verdict, { nullable: true, description: 'Null takes an earlier decision back.' })
    verdict?: VerdictName,
  ): Promise<Corpus> {
    within('terms', terms.length, LIMITS.pageSize);
    return this.lanes.ranking.corpora.decide(corpus, terms, verdict ?? null);
  }
}
