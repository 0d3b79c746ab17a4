import type { Variant } from '@bioterm/core';
import type { Explanation, Step } from '@bioterm/engine';
import type { Command } from 'commander';
import { openInputs } from '../corpus/open-inputs.js';
import { addEngineOptions, openEngine } from '../engine-options.js';
import { addExamples } from '../help.js';
import { JSON_WRITER } from '../json-writer.js';
import { addOutputOptions, chooseOutput } from '../output.js';
import { addInputOptions } from '../reading/inputs.js';
import { printable, type Screen } from '../terminal.js';
import { addDetailOptions, addRankingOptions, termOptions, type RankingOptions } from './ranking-options.js';
import { showExample } from './show-example.js';

export function addExplainCommand(program: Command): void {
  const command = addInputOptions(program.command('explain').argument('<term>', 'a term in any of its forms'));
  command.description("show the counts, arithmetic and sentences behind a term's score, or why it is absent");
  addDetailOptions(addRankingOptions(command), '5');
  addExamples(
    addEngineOptions(addOutputOptions(command, JSON_WRITER)),
    'bioterm explain "heart failure" pubmed.xml',
    'bioterm explain "quality of life" pubmed.xml --measure c-value --sections results',
  ).action(async (phrase: string, inputs: string[], options: RankingOptions) => {
    const write = chooseOutput(options, JSON_WRITER, showExplanation);
    const engine = await openEngine(options);
    await write(await engine.explain(phrase, await openInputs(engine, inputs, options), await termOptions(options)));
  });
}

const counted = (forms: Variant[]): string => forms.map(({ text, frequency }) => `${text} (${frequency})`).join(', ');

function* showExplanation({ phrase, measure, terms, absence }: Explanation, screen: Screen): Generator<string> {
  if (absence) yield `${printable(`"${phrase}" is not in the list. ${absence.message}`)}\n`;
  for (const [at, term] of terms.entries()) {
    const { match, against, contexts, containers, containerCount, parts, relations = [] } = term;
    const facts = {
      Counts: `frequency ${term.frequency}, documents ${term.documentFrequency}, as a whole noun phrase ${contexts.wholePhrase}`,
      Against: against && `frequency ${against.frequency}, documents ${against.documentFrequency}`,
      Forms: counted(term.variants),
      Inside: containerCount > 0 && `${containerCount} longer candidates: ${counted(containers)}`,
      Contains: counted(parts),
      Status: match && [match.status, match.id, match.label].filter(Boolean).join(', '),
      Relations: relations.map(({ type, label }) => `${label} (${type})`).join(', '),
    };
    const lines = [
      `${screen.paint('bold', printable(term.term))}: rank ${term.rank} of ${term.outOf} by ${measure} (${term.language})`,
      ...Object.entries(facts).flatMap(([name, fact]) => (fact ? `  ${name.padEnd(10)}${printable(fact)}` : [])),
      '',
      ...showStep(term.arithmetic, '  '),
      '',
      ...(term.examples ?? []).map((example) => `  ${showExample(example, screen)}`),
    ];
    yield `${at > 0 ? '\n' : ''}${lines.join('\n')}\n`;
  }
}

function showStep({ name, value, working, operands }: Step, indent: string): string[] {
  const line = `${indent}${name} = ${+value.toPrecision(5)}${working ? `   ${printable(working)}` : ''}`;
  return [line, ...operands.flatMap((operand) => showStep(operand, `${indent}  `))];
}
