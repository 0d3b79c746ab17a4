/**
 * An FTS5 query (sqlite.org/fts5.html, section 3) for all of the words and "quoted phrases" that a user typed. A word
 * that ends in `*` is a prefix. Each goes inside a string, so nothing typed is read as an operator.
 */
export function searchExpression(typed: string): string {
  const parts = typed.replace(/\p{Cc}/gu, ' ').match(/["“][^"”]+["”]|[^\s"]+/g) ?? [];
  return parts.map((part) => `"${part.replaceAll('"', '')}"${part.endsWith('*') ? '*' : ''}`).join(' ');
}
