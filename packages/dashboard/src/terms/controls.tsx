import type { JSX } from 'preact';
import type { Corpus } from '../corpora/corpus.js';
import { Choice } from '../parts/choice.js';
import { SearchBox } from '../parts/search-box.js';
import { view } from '../view/navigation.js';
import { CONTRAST_MEASURE, rankingOf } from '../view/ranking.js';
import { PARTS } from '../view/sections.js';
import type { View } from '../view/view.js';
import { MeasureControls } from './measure-controls.js';
import { MultiWord } from './multi-word.js';
import { recentYear } from './recent-year.js';
import { refine } from './refine.js';
import { useLanguages } from './use-languages.js';
import { YearControls } from './year-controls.js';

const SECTIONS = Object.entries(PARTS).map(([value, { name }]) => ({ value, label: name }));

const BY_VOCABULARY = [
  { value: 'new', label: 'New', hint: 'Not in the vocabulary' },
  { value: 'known', label: 'Known', hint: 'In the vocabulary' },
];

const BY_DECISION = [
  { value: 'accepted', label: 'Accepted' },
  { value: 'rejected', label: 'Rejected' },
  { value: 'all', label: 'Any' },
];

/** A contrast has its own measures, so the measure returns to its default when one begins or ends. */
function rescope(changes: View): void {
  const [before, after] = [view.value, { ...view.value, ...changes }].map((each) => Boolean(rankingOf(each).against));
  const defaults = { measure: undefined, second: undefined, combiner: undefined, ...(after && CONTRAST_MEASURE) };
  refine({ ...changes, ...(before !== after && defaults), ...(!after && { against: undefined }) });
}

export function Controls({ corpus: { name, years, vocabulary } }: { corpus: Corpus }): JSX.Element {
  const { search, only, language, sections, from, to, against } = view.value;
  const languages = useLanguages(name) ?? [];
  const recent = recentYear(years.filter(({ year }) => !to || year <= Number(to)));
  /** A contrast brings a ranked side of its own, unless one is chosen. */
  const sides: Record<string, View> = {
    sections: { sections: sections ?? 'findings' },
    earlier: { from: from ?? String(recent) },
  };
  return (
    <div class="controls">
      <SearchBox
        label="Search"
        placeholder="Any form of a term"
        value={search}
        onSearch={(text) => refine({ search: text }, { replace: Boolean(search) })}
      />
      <Choice
        label="Status"
        value={only}
        options={[{ value: '', label: 'Not rejected' }, ...(vocabulary ? BY_VOCABULARY : []), ...BY_DECISION]}
        onChange={(only) => refine({ only })}
      />
      {(languages.length > 1 || language) && (
        <Choice
          label="Language"
          value={language}
          options={[{ value: '', label: 'Both', hint: 'One list after the other' }, ...languages]}
          onChange={(language) => refine({ language })}
        />
      )}
      <Choice
        label="Sections"
        value={sections}
        options={[{ value: '', label: 'All' }, ...SECTIONS]}
        onChange={(sections) => rescope({ sections })}
      />
      <YearControls years={years} onChange={rescope} />
      <Choice
        label="Against"
        value={against}
        options={[
          { value: '', label: 'Nothing' },
          { value: 'sections', label: 'Other sections', hint: 'Rank what is typical of the chosen sections' },
          ...(recent ? [{ value: 'earlier', label: 'Earlier years', hint: 'Rank what rose in the chosen years' }] : []),
        ]}
        onChange={(against) => rescope({ against, ...sides[against] })}
      />
      <MeasureControls />
      <MultiWord />
    </div>
  );
}
