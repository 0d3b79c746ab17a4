import type { RequestHandler } from 'express';
import { Kind, parse, visit } from 'graphql';
import { LIMITS } from '../limits.js';
import { refuse } from './refuse.js';

/** The files of a multipart request are limited together, which takes knowing their size beforehand. */
export const limitUpload: RequestHandler = (request, response, next) => {
  if (!request.is('multipart/form-data')) return next();
  const size = request.headers['content-length'];
  if (size === undefined) return refuse(response, 411, 'BAD_REQUEST', 'An upload needs a Content-Length header.');
  if (Number(size) <= LIMITS.uploadBytes) return next();
  const advice = 'Send fewer files, gzip them, or use "bioterm corpus add".';
  refuse(response, 413, 'LIMIT', `An upload may be at most ${LIMITS.uploadBytes / 2 ** 20} MB. ${advice}`);
};

/** Refuses what would keep GraphQL's own checks busy: they compare fields in pairs, and recurse through variables. */
export const limitQuery: RequestHandler = (request, response, next) => {
  const { query, variables } = (request.method === 'GET' ? request.query : (request.body ?? {})) as Record<
    string,
    unknown
  >;
  if (typeof query === 'string' && fieldsOf(query) > LIMITS.queryFields) {
    refuse(response, 400, 'LIMIT', `A query may name at most ${LIMITS.queryFields} fields.`);
  } else if (isDeeper(variables, LIMITS.variableDepth)) {
    refuse(response, 400, 'LIMIT', `Variables may nest at most ${LIMITS.variableDepth} deep.`);
  } else next();
};

function fieldsOf(query: string): number {
  let fields = 0;
  if (query.length <= 2 * LIMITS.queryFields) return fields; // Too short to matter.
  try {
    const count = (): void => void fields++;
    visit(parse(query, { maxTokens: LIMITS.queryTokens }), { [Kind.FIELD]: count, [Kind.FRAGMENT_SPREAD]: count });
  } catch {
    // Apollo reports the syntax error.
  }
  return fields;
}

function isDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeper(inner, depth - 1));
}
