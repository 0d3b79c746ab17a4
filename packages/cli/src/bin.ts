#!/usr/bin/env node
import { exitCodeFor } from './exit-code.js';
import { createProgram } from './program.js';

// `bioterm … | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : exitCodeFor(error)),
);
// Leaving through `exit` lets unfinished files be removed.
process.once('SIGINT', () => process.exit(130));
process.once('SIGTERM', () => process.exit(143));

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitCodeFor(error);
}
