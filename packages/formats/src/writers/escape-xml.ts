const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/**
 * The markup characters, and all that XML 1.0 forbids (section 2.2) but half a surrogate pair. Encoding replaces that,
 * and the search for it takes six times as long.
 */
const UNSAFE = /[&<>"]|[^\t\n\r -\uFFFD]/g;

/** Text that stays text in an XML or HTML element or attribute. A forbidden character becomes a space. */
export function escapeXml(text: string): string {
  return text.replace(UNSAFE, (character) => ESCAPES[character] ?? ' ');
}
