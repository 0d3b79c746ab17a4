import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { go } from '../view/navigation.js';
import type { View } from '../view/view.js';
import { useKeys } from './use-keys.js';

interface Options {
  /** The view of each row. */
  rows: View[];
  /** The selected row, or -1. */
  at: number;
  nextPage?: View;
  isLoading: boolean;
}

export interface Selection {
  /** For the element that scrolls. The link of its selected row has `aria-current`. */
  list: RefObject<HTMLDivElement | null>;
  step: (by: number) => void;
}

/** Moves through a list by j, k and the arrow keys, on to its next page, and keeps the selected row in sight. */
export function useSelection({ rows, at, nextPage, isLoading }: Options): Selection {
  const list = useRef<HTMLDivElement>(null);
  function step(by: number): void {
    if (isLoading) return;
    if (rows[at + by]) go(rows[at + by], { replace: true });
    else if (by > 0 && nextPage) go(nextPage);
  }
  const [down, up] = [() => step(1), () => step(-1)];
  useKeys({ j: down, arrowdown: down, k: up, arrowup: up });
  useLayoutEffect(() => {
    if (isLoading) return;
    const link = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    const { activeElement, body } = document;
    if (!link) list.current?.scrollTo(0, 0);
    else if (activeElement === body || list.current?.contains(activeElement)) link.focus({ preventScroll: true });
    link?.scrollIntoView({ block: 'nearest' });
  }, [at, isLoading]);
  return { list, step };
}
