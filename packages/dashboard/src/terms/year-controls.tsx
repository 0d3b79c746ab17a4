import type { JSX } from 'preact';
import type { Corpus } from '../corpora/corpus.js';
import { Choice } from '../parts/choice.js';
import { view } from '../view/navigation.js';
import type { View } from '../view/view.js';
import { counted } from '../view/wording.js';

interface Props {
  years: Corpus['years'];
  onChange: (changes: View) => void;
}

/** Each end offers only the years that the other leaves. */
export function YearControls({ years, onChange }: Props): JSX.Element | null {
  if (years.length === 0) return null;
  const { from, to } = view.value;
  const choice = (label: string, key: 'from' | 'to', isBarred: (year: number) => boolean): JSX.Element => (
    <Choice
      label={label}
      value={view.value[key]}
      options={[
        { value: '', label: 'Any' },
        ...years
          .filter(({ year }) => !isBarred(year))
          .map(({ year, documents }) => ({ value: String(year), hint: counted(documents, 'document') }))
          .reverse(),
      ]}
      onChange={(value) => onChange({ [key]: value })}
    />
  );
  return (
    <>
      {choice('From', 'from', (year) => year > Number(to))}
      {choice('To', 'to', (year) => year < Number(from))}
    </>
  );
}
