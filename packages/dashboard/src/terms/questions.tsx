import type { JSX } from 'preact';
import type { Corpus } from '../corpora/corpus.js';
import { view } from '../view/navigation.js';
import { CONTRAST_MEASURE, listOf } from '../view/ranking.js';
import { writeView, type View } from '../view/view.js';
import { recentYear } from './recent-year.js';

/** The common questions, each as one click that sets the controls. */
export function Questions({ corpus: { name, years, vocabulary } }: { corpus: Corpus }): JSX.Element {
  const recent = recentYear(years);
  const rising = `Rose in findings ${recent === years.at(-1)?.year ? 'in' : 'since'} ${recent}`;
  const questions: Record<string, View> = {
    'All terms': {},
    'Typical of findings': { sections: 'findings', against: 'sections', ...CONTRAST_MEASURE },
    ...(recent && {
      [rising]: { sections: 'findings', from: String(recent), against: 'earlier', ...CONTRAST_MEASURE },
    }),
    ...(vocabulary && { 'Missing from the vocabulary': { only: 'new' } }),
    Accepted: { only: 'accepted' },
  };
  const { language, multiWord } = view.value;
  const asked = JSON.stringify(listOf({ ...view.value, search: undefined }));
  return (
    <nav class="questions" aria-label="Questions">
      {Object.entries(questions).map(([label, choices]) => {
        const target = { corpus: name, language, multiWord, ...choices };
        return (
          <a key={label} href={writeView(target)} aria-current={JSON.stringify(listOf(target)) === asked}>
            {label}
          </a>
        );
      })}
    </nav>
  );
}
