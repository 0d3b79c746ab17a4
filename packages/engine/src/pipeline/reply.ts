import { BiotermError, type ErrorCode } from '@bioterm/core';

/** An error loses its class between threads, so a user's fault travels as data. */
export type Reply<Result> = { result: Result } | { fault: { code: ErrorCode; message: string } };

export async function replyWith<Result>(work: () => Promise<Result>): Promise<Reply<Result>> {
  try {
    return { result: await work() };
  } catch (error) {
    if (error instanceof BiotermError) return { fault: { code: error.code, message: error.message } };
    throw error;
  }
}

export function resultOf<Result>(reply: Reply<Result>): Result {
  if ('fault' in reply) throw new BiotermError(reply.fault.code, reply.fault.message);
  return reply.result;
}
