import { signal } from '@preact/signals';

const KEY = 'bioterm token';

/** Whether the server has refused a request for want of its token. */
export const isLocked = signal(false);

export const token = (): string | null => sessionStorage.getItem(KEY);

export function unlock(given: string): void {
  sessionStorage.setItem(KEY, given);
  isLocked.value = false;
}
