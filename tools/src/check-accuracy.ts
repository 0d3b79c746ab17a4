// Scores the readers and the shipped models, and fails if a figure is worse than the one recorded for it.
import type { Score } from './accuracy/score.js';
import { dataAndAreas } from './command-line.js';

const { data, areas } = dataAndAreas(['formats', 'text', 'sections', 'terms']);
let passed = 0;
let failed = 0;
for (const area of areas) {
  const { check } = (await import(`./accuracy/${area}.js`)) as { check(data: string): Promise<Score[]> };
  for (const score of await check(data)) {
    const holds = 'floor' in score ? score.value >= score.floor : score.value <= score.ceiling;
    const bound = 'floor' in score ? `at least ${score.floor}` : `at most ${score.ceiling}`;
    console.log(`${holds ? 'ok  ' : 'FAIL'} ${area}: ${score.name}: ${+score.value.toFixed(4)} (${bound})`);
    if (holds) passed++;
    else failed++;
  }
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
