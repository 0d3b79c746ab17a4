/** What is at fault. `USAGE` is a wrong option or argument; the command exits 2 for it and 1 for the rest. */
export type ErrorCode =
  'USAGE' | 'INPUT' | 'OUTPUT' | 'MODEL' | 'PLUGIN' | 'LIMIT' | 'STORE' | 'NOT_FOUND' | 'BUSY' | 'QUEUE';

/** A fault that the user can mend. The message names the cause and what to do, and needs no stack trace. */
export class BiotermError extends Error {
  override readonly name = 'BiotermError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The message of anything thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
