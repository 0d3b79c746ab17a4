import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

export interface Option {
  value: string;
  label?: string;
  hint?: string;
}

interface Props {
  label: string;
  value?: string | number | null;
  options: Option[];
  onChange: (value: string) => void;
  disabled?: boolean;
}

/** A labelled menu. A value from the address that is not among the options is shown as it is. */
export function Choice({ label, value, options, onChange, disabled }: Props): JSX.Element {
  const id = useId();
  const chosen = String(value ?? '');
  const option = options.find((each) => each.value === chosen);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        {...{ id, disabled }}
        value={chosen}
        title={option?.hint}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {(option ? options : [...options, { value: chosen }]).map((each) => (
          <option key={each.value} value={each.value} title={each.hint}>
            {each.label ?? each.value}
          </option>
        ))}
      </select>
    </div>
  );
}
