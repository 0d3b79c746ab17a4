export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
}

/** The elements at the end of a path of names. */
export function all(parent: Element | undefined, ...path: string[]): Element[] {
  let found = parent ? [parent] : [];
  for (const name of path) {
    const next: Element[] = [];
    for (const { children } of found)
      for (const child of children) if (typeof child !== 'string' && child.name === name) next.push(child);
    found = next;
  }
  return found;
}

export function first(parent: Element | undefined, ...path: string[]): Element | undefined {
  return all(parent, ...path)[0];
}
