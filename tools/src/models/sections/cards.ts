import { createBioterm } from '@bioterm/engine';
import { readSet } from './corpora.js';
import { nameOf, score, type Trial } from './scores.js';

const SOURCES = {
  structured:
    '| `structured-train` | 12,609 PubMed and PMC abstracts with headings, gathered from public repositories | Their authors’ headings, with NLM’s categories | By repository: MIT, BSD-style, GPL, CC BY-SA 4.0 or none stated |',
  trials:
    '| `rct20k-dev-part` | 1,446 abstracts of PubMed 20k RCT (Dernoncourt and Lee) | Their authors’ headings | None stated |',
  biorc:
    '| `biorc800-train` | 480 abstracts of BIORC800 (ScienceNLP-Lab/LLM-SSC) | The corpus’s annotators | None stated |',
  coda: '| `coda19-train` | 8,965 abstracts of CODA-19 (windx0303/CODA-19) | The majority of nine crowd workers | None stated |',
  plain:
    '| `unstructured` | 26,278 abstracts without headings, gathered like `structured-train` | Model-labelled; narrative reviews partly by rule | As `structured-train` |',
  french:
    '| `french-train` | 2,392 Medline, SciELO and EDP abstracts, mostly fragments (fyvo/WMT-Biomed-Test) | Their authors’ headings | None stated |',
};

const percent = (share?: number): string => (share === undefined ? '' : (100 * share).toFixed(1));

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function card(parts: { title: string; about: string; sources: string[]; scores: string; limits: string[] }): string {
  return `# ${parts.title}

${parts.about}

## Training data

${table(['Set', 'What', 'Labels', 'Licence'], [])}
${parts.sources.join('\n')}

The abstracts may remain under their publishers’ copyright. The model holds weights, hashes and single words, and no running text.

\`npm run models -- <data folder> sections\` rebuilds the model and this card.

## Scores

Per sentence, with headings hidden and trailing sections such as funding left out. [How they are defined](../../../docs/sections.md#evaluate).

${parts.scores}

## Limits

${parts.limits.map((limit) => `- ${limit}`).join('\n')}
`;
}

async function scoreTable(data: string, trials: Omit<Trial, 'model'>[]): Promise<string> {
  const rows = [];
  for (const trial of trials.map((one) => ({ ...one, model: 'default' as const }))) {
    const { sentences, result, weightedF1, calibrationError } = await score(data, trial);
    // CODA-19 does not tell results from conclusions.
    const fiveWay = trial.set.startsWith('coda') ? ['', ''] : [percent(weightedF1), calibrationError?.toFixed(3) ?? ''];
    rows.push([nameOf(trial), String(sentences), percent(result.f1), ...fiveWay]);
  }
  return table(['Test set', 'Sentences', 'Result F', 'Five-way F', 'Calibration error'], rows);
}

export async function englishCard(data: string): Promise<string> {
  return card({
    title: 'Section model: default, English',
    about:
      'An encoder over eight features, under a CRF. It learned the mean probabilities of several larger models, which ' +
      'were trained on the labelled sets and then labelled the plain abstracts too.',
    sources: [SOURCES.structured, SOURCES.trials, SOURCES.biorc, SOURCES.coda, SOURCES.plain],
    scores: await scoreTable(data, [
      { set: 'structured-test' },
      { set: 'structured-test', withoutTitles: true },
      { set: 'rct20k-test-part' },
      { set: 'biorc800-test' },
      { set: 'coda19-test-expert-bio' },
      { set: 'coda19-test-expert-bio', withoutTitles: true },
    ]),
    limits: [
      'Background and objective are confused most, because authors and readers divide them differently.',
      'A sentence that describes the sample (“We enrolled 120 adults”) is methods in some corpora and results in others.',
      'A protocol seldom gets results, but its closing sentences (“This trial will show whether…”) are conclusions, as its authors would head them, and so count as findings. `--only results` leaves them out.',
      'A narrative review is mostly background, yet its last statements are often results or conclusions, usually with a low probability.',
      'PubMed 20k RCT files some registration and funding lines under conclusions. bioterm labels them `OTHER`, which counts against it there.',
      'About half of the abstracts with headings report randomised trials. It was not trained on full texts.',
    ],
  });
}

export async function frenchCard(data: string): Promise<string> {
  return card({
    title: 'Section model: default, French',
    about:
      'An encoder over eight features, under a CRF. Besides French abstracts, it learned from fragments completed with ' +
      'sections of other abstracts, and from English abstracts whose commonest words were put into French.',
    sources: [SOURCES.french, SOURCES.structured],
    scores: await scoreTable(data, [{ set: 'french-test' }, { set: 'french-test', withoutTitles: true }]),
    limits: [
      'The test set has only 150 abstracts, all written with headings. Expect less on abstracts written without.',
      'Background and objective are confused most.',
    ],
  });
}

export async function paperCard(data: string): Promise<string> {
  const [training, test] = [await readSet(data, 'structured-train'), await readSet(data, 'structured-test')];
  const { rows } = await createBioterm().ablateSections(test, { training, language: 'en' });
  const cells = ({ precision, recall, f1 }: (typeof rows)[number]['paper']): string[] =>
    [precision, recall, f1].map(percent);
  const ablation = table(
    ['Features', 'P', 'R', 'F', 'Paper’s P', 'Paper’s R', 'Paper’s F'],
    rows.map((row) => [row.features.join(' + '), ...cells(row), ...cells(row.paper)]),
  );
  const { result } = await score(data, { model: 'paper', set: 'structured-test' });
  return card({
    title: 'Section model: paper, English',
    about:
      'The method of Lin et al., “Result Identification for Biomedical Abstracts Using Conditional Random Fields”: a CRF ' +
      'over `position`, `named-entity` and `word-frequency`, with the tags `B-RS`, `I-RS` and `O`.',
    sources: [SOURCES.structured],
    scores: `On \`structured-test\` it has result F ${percent(result.f1)}.

The paper’s Table 3, trained on \`structured-train\` and scored on \`structured-test\`. The paper’s own figures are for its corpus on hypertension and genes, which is not public.

${ablation}`,
    limits: [
      'It leans on position, so it finds results at the end of almost any text. The default model is better for every use but comparison with the paper.',
      'bioterm’s entity tagger stands in for NERBio, and nobody pruned the cue words.',
    ],
  });
}
