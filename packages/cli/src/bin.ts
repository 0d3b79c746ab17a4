#!/usr/bin/env node
import { exitCodeFor } from './exit-code.js';
import { createProgram } from './program.js';

// `bioterm … | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : exitCodeFor(error)),
);
// Each thread's output is piped into these, and Node warns of more than ten listeners.
for (const stream of [process.stdout, process.stderr]) stream.setMaxListeners(0);
// Leaving through `exit` lets unfinished files be removed.
process.once('SIGINT', () => process.exit(130));
process.once('SIGTERM', () => process.exit(143));

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitCodeFor(error);
}
