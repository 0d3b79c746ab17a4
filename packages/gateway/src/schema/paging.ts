import { BiotermError } from '@bioterm/core';
import { Field, ObjectType } from 'type-graphql';
import { LIMITS } from '../limits.js';
import { within } from './arguments.js';

const DEFAULT_PAGE_SIZE = 50;

export const FIRST = {
  nullable: true,
  description: `The size of the page: ${DEFAULT_PAGE_SIZE} by default, ${LIMITS.pageSize} at most.`,
};
export const AFTER = { nullable: true, description: 'The `endCursor` of the page before.' };

@ObjectType({ description: 'Where a page lies in its list.' })
export class PageInfo {
  @Field(() => Boolean, { description: 'Whether the list goes on.' })
  hasNextPage!: boolean;

  @Field(() => String, { nullable: true, description: 'Pass it as `after` for the next page. Null on an empty page.' })
  endCursor?: string;
}

export function pageSize(first?: number | null): number {
  return within('first', first ?? DEFAULT_PAGE_SIZE, LIMITS.pageSize);
}

/** The cost of a paged field: that of its work, and that of its items. */
export function pageCost(work: number): (field: { args: { first?: number }; childComplexity: number }) => number {
  return ({ args, childComplexity }) =>
    work + Math.min(Math.max(args.first ?? DEFAULT_PAGE_SIZE, 1), LIMITS.pageSize) * childComplexity;
}

export function toCursor(offset: number, id: string): string {
  return Buffer.from(`${offset} ${id}`).toString('base64url');
}

export function fromCursor(cursor?: string | null): { offset: number; id: string } | undefined {
  if (!cursor) return undefined;
  const [, offset, id] = /^(\d{1,15}) (\S+)$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (!id) throw new BiotermError('USAGE', '"after" must be the endCursor of an earlier page.');
  return { offset: Number(offset), id };
}
