import { BiotermError } from '@bioterm/core';
import { CommanderError } from 'commander';
import { warn } from './terminal.js';

/** Tells the user what went wrong, and gives the exit code: 2 for wrong usage, 1 for a failure. */
export function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2; // Commander has printed it.
  const isUsersToMend = error instanceof BiotermError || (error instanceof Error && 'syscall' in error);
  if (isUsersToMend) warn(error.message);
  else console.error('bioterm: internal error. Please report it with this trace:\n', error);
  return error instanceof BiotermError && error.code === 'USAGE' ? 2 : 1;
}
