import type { JSX } from 'preact';

export function Failure({ message }: { message?: string | null }): JSX.Element | null {
  return message ? (
    <p class="failure" role="alert">
      {message}
    </p>
  ) : null;
}
