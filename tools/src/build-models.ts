// Rebuilds the shipped models and their cards. The order matters: each area trains on the analysis of those before it.
import { dataAndAreas } from './command-line.js';

const { data, areas } = dataAndAreas(['text', 'sections', 'terms']);
for (const area of areas) {
  const { build } = (await import(`./models/${area}.js`)) as { build(data: string): Promise<void> };
  await build(data);
}
