import type { JSX } from 'preact';
import { view } from '../view/navigation.js';
import { refine } from './refine.js';

export function MultiWord(): JSX.Element {
  return (
    <label class="check" title="Leave out terms of one word">
      <input
        type="checkbox"
        checked={Boolean(view.value.multiWord)}
        onChange={({ currentTarget }) => refine({ multiWord: currentTarget.checked ? 'yes' : undefined })}
      />
      Multi-word
    </label>
  );
}
