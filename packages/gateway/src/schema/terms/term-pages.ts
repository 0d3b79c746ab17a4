import { inject, injectable } from '@bioterm/core';
import type { TermPage, TermSource } from '@bioterm/engine/desk';
import { LRUCache } from 'lru-cache';
import { Lanes } from '../../lanes.js';
import { fromCursor, pageSize, toCursor } from '../paging.js';
import { queryOf, type ListArgs } from './arguments.js';
import type { TermConnection } from './types.js';

const KEPT_TERMS = 50_000;

/** Pages of ranked terms. The latest are kept here, so that they are served even while another ranking is worked out. */
@injectable()
export class TermPages {
  private readonly kept = new LRUCache<string, TermPage>({
    maxSize: KEPT_TERMS,
    sizeCalculation: ({ terms, leftOut }, key) => 10 + terms.length + leftOut.length + Math.ceil(key.length / 100),
  });

  constructor(@inject(Lanes) private readonly lanes: Lanes) {}

  async get(source: TermSource, args: ListArgs): Promise<TermConnection> {
    const query = queryOf(source, args);
    const [first, after] = [pageSize(args.first), fromCursor(args.after)];
    const key = JSON.stringify([{ ...query, source: source.state }, first, after]);
    const page = this.kept.get(key) ?? (await this.lanes.termsOf(source).page(query, first, after));
    this.kept.set(key, page);
    const { terms, offset, totalCount } = page;
    const end = offset + terms.length;
    const last = terms.at(-1);
    const pageInfo = { hasNextPage: end < totalCount, endCursor: last && toCursor(end, last.id) };
    return { ...page, query, pageInfo, nodes: terms.map((term) => ({ ...term, query })) };
  }
}
