import { signal } from '@preact/signals';
import { readView, writeView, type View } from './view.js';

export const view = signal(readView(location.search));

/** A step that `replace`s, such as a keystroke, adds nothing to the browser's history. */
export function open(next: View, { replace = false } = {}): void {
  const address = writeView(next);
  view.value = readView(address);
  if (address !== location.search) history[replace ? 'replaceState' : 'pushState'](null, '', address);
}

export function go(changes: View, options?: { replace: boolean }): void {
  open({ ...view.peek(), ...changes }, options);
}

export function hrefWith(changes: View): string {
  return writeView({ ...view.value, ...changes });
}

/** Links to views are ordinary links, in the plot too. A plain click on one changes the view without a page load. */
export function followLinks(): void {
  addEventListener('popstate', () => (view.value = readView(location.search)));
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement | SVGAElement>('a');
    const href = link?.href instanceof SVGAnimatedString ? link.href.baseVal : link?.getAttribute('href');
    if (!href?.startsWith('?') || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    open(readView(href));
  });
}
