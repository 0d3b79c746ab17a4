export const PAGES = { terms: 'Terms', plot: 'Findings and background', documents: 'Documents', sources: 'Sources' };

export type Page = keyof typeof PAGES;

const SCOPE_KEYS = ['language', 'sections', 'from', 'to', 'against', 'multiWord'] as const;
const LIST_KEYS = ['measure', 'merge', 'second', 'combiner', 'search', 'only', 'after', 'term'] as const;
const DOCUMENT_KEYS = ['find', 'documentsAfter', 'document', 'sentence'] as const;
const KEYS = ['corpus', 'page', 'import', ...SCOPE_KEYS, ...LIST_KEYS, ...DOCUMENT_KEYS] as const;

/** All that is on screen, as the address holds it. Anyone can edit an address, so each value is mere text. */
export type View = Partial<Record<(typeof KEYS)[number], string>>;

export function readView(search: string): View {
  const parameters = new URLSearchParams(search);
  return Object.fromEntries(KEYS.map((key) => [key, parameters.get(key)]).filter(([, value]) => value));
}

export function writeView(view: View): string {
  const stated: View = { ...view, page: view.page === 'terms' ? undefined : view.page };
  return `?${new URLSearchParams(KEYS.flatMap((key) => (stated[key] ? [[key, stated[key]]] : [])))}`;
}

export function pageOf({ page = '' }: View): Page {
  return Object.hasOwn(PAGES, page) ? (page as Page) : 'terms';
}
