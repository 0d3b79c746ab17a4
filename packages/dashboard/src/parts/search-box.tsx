import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useKeys } from './use-keys.js';

const TYPING_PAUSE = 200;

interface Props {
  label: string;
  placeholder: string;
  value?: string;
  onSearch: (text: string) => void;
}

/** Searches when the typing pauses. `/` enters it; Enter and the down arrow leave it, for the list's own keys. */
export function SearchBox({ label, placeholder, value = '', onSearch }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<string>();
  function submit(): void {
    if (draft !== undefined) onSearch(draft);
    setDraft(undefined);
  }
  // At once, and not after the next paint: by then the timer of the text before could have fired, and undone a keystroke.
  useLayoutEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(submit, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [draft]);
  useKeys({ '/': () => input.current?.select() });
  return (
    <label class="field search">
      {label}
      <input
        ref={input}
        type="search"
        placeholder={placeholder}
        value={draft ?? value}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key !== 'Enter' && key !== 'ArrowDown') return;
          submit();
          currentTarget.blur();
        }}
      />
    </label>
  );
}
