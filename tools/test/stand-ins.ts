// Invented contents for the files that the docs' commands name, such as `pubmed.xml`. Formats are recognised by content,
// so JSON Lines serves under any export's name.
import { readFileSync } from 'node:fs';

const EXAMPLES = readFileSync(new URL('../../examples/asthma.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');

const STRUCTURED = Array.from({ length: 12 }, (_, at) => ({
  id: `trial-${at}`,
  text: `BACKGROUND: Asthma is common. METHODS: We enrolled ${at + 20} adults. RESULTS: Wheezing fell. CONCLUSIONS: It may help.`,
}));

const CONLLU = ['Wheezing NOUN', 'fell VERB', '. PUNCT']
  .map((token, at) => [at + 1, token.split(' ')[0], '_', token.split(' ')[1], ...'______'].join('\t'))
  .join('\n');

const BY_NAME: [RegExp, string][] = [
  [/\.conllu$/, `${CONLLU}\n\n`.repeat(5)],
  [/\.bio$/, 'Asthma\tB-Disease\nis\tO\ncommon\tO\n\n'.repeat(5)],
  [/\.(tsv|txt)$/, 'asthma\nlung function\nmucus plugs\nairway inflammation\nblood eosinophils\n'],
  [/^(my-field|held-out|structured)\./, STRUCTURED.map((record) => JSON.stringify(record)).join('\n')],
  [/^(relevant|included)\./, EXAMPLES.slice(0, 5).join('\n')],
  [/^(exports|scoping)\/?$|\.(xml|ris|nbib|jsonl)$/, EXAMPLES.join('\n')],
];

/** Undefined for an argument that is no input file. */
export function standIn(argument: string, option?: string) {
  return option === '-o' ? undefined : BY_NAME.find(([name]) => name.test(argument))?.[1];
}
