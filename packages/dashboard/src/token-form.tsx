import type { JSX } from 'preact';
import { token, unlock } from './api/token.js';
import { Failure } from './parts/failure.js';

export function TokenForm(): JSX.Element {
  return (
    <main>
      <form
        class="card gate"
        onSubmit={(event) => {
          event.preventDefault();
          unlock(String(new FormData(event.currentTarget).get('token')).trim());
        }}
      >
        <h1>This bioterm server needs its token</h1>
        <p class="muted">Whoever started the server set it. It is kept until you close this tab.</p>
        <Failure message={token() && 'That token was refused.'} />
        <label class="field">
          Token
          <input name="token" type="password" pattern="[ -ÿ]+" required ref={(input) => input?.focus()} />
        </label>
        <button class="primary">Continue</button>
      </form>
    </main>
  );
}
