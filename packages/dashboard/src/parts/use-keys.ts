import { useLayoutEffect } from 'preact/hooks';

/** Single-key shortcuts. They rest in fields and dialogs, and the arrow keys are left to scroll the side pane. */
export function useKeys(actions: Partial<Record<string, (event: KeyboardEvent) => void>>): void {
  useLayoutEffect(() => {
    function handle(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      const action = actions[key.toLowerCase()];
      const busy = `input:not([type=checkbox]), select, dialog${key.startsWith('Arrow') ? ', .detail' : ''}`;
      if (!action || ctrlKey || metaKey || altKey || (target as Element).closest(busy)) return;
      event.preventDefault();
      action(event);
    }
    addEventListener('keydown', handle);
    return () => removeEventListener('keydown', handle);
  });
}
