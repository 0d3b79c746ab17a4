import { useState } from 'preact/hooks';

export interface Action<Input> {
  run: (input: Input) => Promise<void>;
  isRunning: boolean;
  failure?: string;
}

/** Work that the user starts, with what there is to show of it. */
export function useAction<Input = void>(work: (input: Input) => Promise<void>): Action<Input> {
  const [state, setState] = useState<Omit<Action<Input>, 'run'>>({ isRunning: false });
  async function run(input: Input): Promise<void> {
    setState({ isRunning: true });
    await work(input).then(
      () => setState({ isRunning: false }),
      ({ message }: Error) => setState({ isRunning: false, failure: message }),
    );
  }
  return { ...state, run };
}
