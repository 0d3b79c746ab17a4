import { describeTerms, type Example } from '@bioterm/terms/training';
import { readLabels } from './labels.js';
import { readTopics } from './topics.js';

/** Each training label, described in every training topic where it occurs. Its examples share one unit of weight. */
export async function termhoodExamples(data: string, language: string): Promise<Example[]> {
  const topics = (await readTopics(data, language)).filter(({ part }) => part === 'train');
  const labels = readLabels(language).filter(({ topic }) => topics.some(({ name }) => name === topic));
  const terms = labels.map(({ term }) => term);
  const described = [];
  for (const { documents } of topics) described.push(await describeTerms(documents, language, terms));
  return examplesOf(labels, described);
}

function examplesOf(
  labels: { term: string; isTerm: boolean }[],
  described: Map<string, Example['description']>[],
): Example[] {
  return labels.flatMap(({ term, isTerm }) => {
    const descriptions = described.flatMap((inTopic) => inTopic.get(term) ?? []);
    return descriptions.map((description) => ({ description, isTerm, weight: 1 / descriptions.length }));
  });
}
