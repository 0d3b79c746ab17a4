import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { useAction } from '../api/use-action.js';
import { Failure } from './failure.js';

interface Props {
  /** The button that opens it. */
  opener: string;
  title: string;
  /** The button that does the work. */
  verb: string;
  tone: 'primary' | 'danger';
  onConfirm: () => Promise<void>;
  children: ComponentChildren;
}

/** A button that asks before it acts. */
export function Dialog({ opener, title, verb, tone, onConfirm, children }: Props): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  const { run, isRunning, failure } = useAction(() => onConfirm().then(close));
  return (
    <>
      <button onClick={() => dialog.current?.showModal()}>{opener}</button>
      <dialog ref={dialog} class="card" aria-labelledby={id}>
        <h2 id={id}>{title}</h2>
        {children}
        <Failure message={failure} />
        <div class="buttons">
          <button onClick={close}>Cancel</button>
          <button class={tone} disabled={isRunning} onClick={() => run()}>
            {isRunning ? 'Working…' : verb}
          </button>
        </div>
      </dialog>
    </>
  );
}
