const MEGABYTE = 1024 * 1024;

/** What one request may ask. docs/graphql.md states each of these. */
export const LIMITS = {
  bodyBytes: 32 * MEGABYTE,
  uploadBytes: 256 * MEGABYTE,
  uploadFiles: 200,
  documents: 10_000,
  documentCharacters: 5 * MEGABYTE,
  queryTokens: 100_000,
  queryFields: 500,
  variableDepth: 32,
  depth: 10,
  aliases: 30,
  cost: 500_000,
  pageSize: 1_000,
  examples: 100,
  fileTerms: 100_000,
  /** The names in one measure, which bounds its nesting too. */
  measureParts: 20,
  /** Requests that wait for one thread. */
  queuedRequests: 200,
  queuedImports: 8,
};
