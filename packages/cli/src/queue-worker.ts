import { addThreadsOption, queueOption, type EngineOptions } from './engine-options.js';
import { addExamples } from './help.js';
import { addPluginOptions, loadPlugins } from './plugins/plugin-options.js';
import type { Parents } from './program.js';

export function addWorkerCommand({ program }: Parents): void {
  const command = program
    .command('worker')
    .description('analyse text for commands that are run with the same --queue')
    .addOption(queueOption('the Valkey or Redis server to take work from').makeOptionMandatory())
    .option('-q, --quiet', 'print nothing but errors');
  addExamples(command, 'bioterm worker --queue redis://localhost:6379');
  addThreadsOption(addPluginOptions(command)).action(async (options: EngineOptions & { queue: string }) => {
    const { queue, threads, quiet } = options;
    const tell = (line: string): unknown => quiet || console.error(line);
    const { startWorker } = await import('@bioterm/engine');
    const onBatch = (documents: number): unknown => tell(`Analysing ${documents} documents.`);
    await startWorker({ queue, threads, plugins: await loadPlugins(options), onBatch });
    tell('Waiting for work.');
  });
}
