import { fromEvent } from 'file-selector';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../api/use-action.js';
import { Failure } from '../parts/failure.js';

interface Props {
  label: string;
  multiple?: boolean;
  onFiles: (files: File[]) => Promise<void>;
  children: ComponentChildren;
}

/** Takes files that are chosen, or dropped singly or in folders. */
export function FileDrop({ label, multiple, onFiles, children }: Props): JSX.Element {
  const [isUnderDrag, setUnderDrag] = useState(false);
  const { run, isRunning, failure } = useAction(async (event: Event) => {
    setUnderDrag(false);
    const files = (await fromEvent(event)).filter((file) => file instanceof File);
    if (event.target instanceof HTMLInputElement) event.target.value = ''; // The same file may be chosen again.
    if (files.length === 0) throw new Error('There was no file in that.');
    if (files.length > 1 && !multiple) throw new Error(`Give one file here, not ${files.length}.`);
    await onFiles(files);
  });
  return (
    <>
      <label
        class="drop"
        data-active={isUnderDrag}
        onDragOver={() => setUnderDrag(true)}
        onDragLeave={() => setUnderDrag(false)}
        onDrop={isRunning ? undefined : run}
      >
        <input type="file" aria-label={label} multiple={multiple} disabled={isRunning} onChange={run} />
        <strong>{isRunning ? 'Sending…' : label}</strong>
        {isRunning ? <progress aria-label="Sending" /> : <span class="muted">{children}</span>}
      </label>
      <Failure message={failure} />
    </>
  );
}
