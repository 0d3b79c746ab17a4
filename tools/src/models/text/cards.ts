import { writeFile } from 'node:fs/promises';
import { MODEL_FOLDER } from '@bioterm/text/training';
import { format } from 'prettier';
import type { Score } from '../../accuracy/score.js';
import { englishTagScores, entityScores, frenchTagScores } from '../../accuracy/text.js';
import { SOURCES } from './sources.js';

interface Card {
  file: string;
  about: string;
  sources: (keyof typeof SOURCES)[];
  licence: string;
  scores?: (data: string) => Promise<Score[]>;
  /** How to read the scores, or where they are. */
  method: string;
  limits: string;
}

const SHARE_ALIKE =
  'This file is under [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/), as it is trained on data under that licence. The code that reads it is MIT.';
const FRENCH_LICENCES =
  'This file is under the licences of its data: [LGPL-LR](../licences/LGPL-LR.txt) and [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/). You may modify it or replace it. The code that reads it is MIT.';
const WITH_CREDIT = 'MIT, with the credits above.';
const SCORING = 'Scores are percentages, from raw text. docs/text.md says how tokens are aligned.';
const LEXICON =
  'By the hash of a word: the classes that dictionaries allow, its usual case, and two clusters of words that keep the same company. It holds no words. It serves the taggers and language detection.';
const LEMMAS = 'Rules that turn a word into its lemma, by the hash of its tag and ending.';
const BY_TAGGER = 'It is scored as part of [the tagger](tagger.md).';
const HASHED = 'About one unknown word in ten thousand has the hash of a known one, and is taken for it.';

const CARDS: Card[] = [
  {
    file: 'en/tagger.crf',
    about:
      'A CRF that gives English words their universal tag and verb form. Its tags follow from the Penn tags of three treebanks by one set of rules.',
    sources: ['genia', 'craft', 'ewt'],
    licence: SHARE_ALIKE,
    scores: englishTagScores,
    method: `${SCORING} PROPN counts as NOUN, AUX as VERB and SCONJ as ADP.

The plain figures are against each treebank's own universal tags, which contradict each other. GENIA has every \`to\` as PART and \`=\` or \`<\` as ADJ; CRAFT has \`which\` and \`its\` as DET. The model follows Universal Dependencies on these, and is counted wrong for it. "One convention" is against tags derived from the same gold Penn tags by the rules used in training. The strict figure on CRAFT is low because CRAFT splits at hyphens and slashes.`,
    limits:
      'It is made for scientific prose, and is about five points worse on informal text. Names of genes and drugs are mostly NOUN. As in both biomedical treebanks, `not` is ADV, `%` is NOUN, and `this` is DET even when it stands alone.',
  },
  {
    file: 'en/entities.crf',
    about:
      "A CRF that finds chemicals, diseases and genes, by BioRED's conventions. Where a corpus does not mark a type, that type is left open in training. Abstracts that are in BioRED's dev or test set are removed from all training data.",
    sources: ['biored', 'bc5cdr', 'ncbi', 'nlmGene'],
    licence: WITH_CREDIT,
    scores: entityScores,
    method:
      "Scores are percentages, from raw text, for exact span and type. BioRED's species, variants and cell lines are not scored, as the model does not look for them.",
    limits:
      'Mentions neither nest nor overlap, and are not linked to identifiers. Gene includes proteins, and Disease includes symptoms. Clinical notes and lay text were not in the training data.',
  },
  {
    file: 'en/gazetteer.bin',
    about:
      'By the hash of a name: its kind in the vocabularies and in MedMentions. It holds no words. The kinds of MeSH descriptors are model-labelled, by a first entity tagger.',
    sources: ['mesh', 'doid', 'medmentions'],
    licence: WITH_CREDIT,
    method: 'It is scored as part of [the entity tagger](entities.md).',
    limits:
      'Names of more than five words are left out. It is evidence for the tagger, and no dictionary to look names up in.',
  },
  {
    file: 'en/lexicon.bin',
    about: `${LEXICON} The treebanks and the training parts of the entity corpora count here as plain text.`,
    sources: [
      'specialist',
      'wordnet',
      'abstracts',
      'medquad',
      'genia',
      'craft',
      'ewt',
      'bc2gm',
      'biored',
      'bc5cdr',
      'ncbi',
      'nlmGene',
    ],
    licence: SHARE_ALIKE,
    method: BY_TAGGER,
    limits: HASHED,
  },
  {
    file: 'en/lemmas.bin',
    about: LEMMAS,
    sources: ['specialist', 'wordnet', 'ewt', 'genia', 'craft'],
    licence: SHARE_ALIKE,
    method: 'It has no score: none of the biomedical treebanks has lemmas that people made.',
    limits: 'A word has one lemma for each tag, so `bases` is never `basis`. Pronouns are their own lemmas.',
  },
  {
    file: 'fr/tagger.crf',
    about: 'A CRF that gives French words their universal tag and verb form.',
    sources: ['sequoia', 'gsd', 'pud'],
    licence: FRENCH_LICENCES,
    scores: frenchTagScores,
    method: `${SCORING} A contraction such as \`du\` is one token, with the tag and lemma of its first word.`,
    limits:
      "Only about 14,000 of its training words are medical. Sequoia's training and test sentences come from the same documents, so GSD is the better guide to unfamiliar text.",
  },
  {
    file: 'fr/lexicon.bin',
    about: LEXICON,
    sources: ['lefff', 'frenchAbstracts', 'sequoia', 'gsd', 'pud'],
    licence: FRENCH_LICENCES,
    method: BY_TAGGER,
    limits: `${HASHED} Literary tenses are left out.`,
  },
  {
    file: 'fr/lemmas.bin',
    about: LEMMAS,
    sources: ['lefff', 'spacyFrench', 'sequoia', 'gsd', 'pud'],
    licence: FRENCH_LICENCES,
    method: BY_TAGGER,
    limits: 'A word has one lemma for each tag. Most feminine nouns keep their gender.',
  },
];

const table = (...rows: (readonly string[])[]): string =>
  rows
    .toSpliced(
      1,
      0,
      rows[0].map(() => '---'),
    )
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');

export async function writeCards(data: string): Promise<void> {
  for (const { file, about, sources, licence, scores, method, limits } of CARDS) {
    const figures = (await scores?.(data))?.map(({ name, value }) => [name, value.toFixed(2)]);
    const paragraphs = [
      `# ${file}`,
      about,
      '## Data',
      table(['Data', 'Made by', 'Licence as stated'], ...sources.map((source) => SOURCES[source])),
      '## Licence',
      licence,
      '## Training',
      '`node tools/dist/build-models.js <data folder> text`',
      '## Scores',
      figures ? table(['Measure', 'Score'], ...figures) : '',
      method,
      '## Limits',
      limits,
    ];
    const card = await format(paragraphs.join('\n\n'), { parser: 'markdown' });
    await writeFile(new URL(file.replace(/\.\w+$/, '.md'), MODEL_FOLDER), card);
  }
}
