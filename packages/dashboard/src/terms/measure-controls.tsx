import type { JSX } from 'preact';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/use-query.js';
import { Choice, type Option } from '../parts/choice.js';
import { view } from '../view/navigation.js';
import { rankingOf } from '../view/ranking.js';
import { refine } from './refine.js';

const MEASURES = graphql(`
  query Measures {
    measures {
      name
      description
      takesMerge
      needsContrast
    }
    merges {
      name
      description
    }
    combiners {
      name
      description
      operands
    }
  }
`);

const optionsOf = (entries: { name: string; description: string }[]): Option[] =>
  entries.map(({ name, description }) => ({ value: name, hint: description }));

/** Offers what the server has, plugins included. */
export function MeasureControls(): JSX.Element {
  const { measures = [], merges = [], combiners = [] } = useQuery(MEASURES, {}).data ?? {};
  const { merge = 'max', second } = view.value;
  const { measure, against } = rankingOf(view.value);
  const chosen = (measure.of ?? [measure]).map(({ name }) => name);
  const usable = optionsOf(measures.filter(({ needsContrast }) => against || !needsContrast));
  const fitting = optionsOf(combiners.filter(({ operands }) => (operands ?? 2) === (second ? 2 : 1)));
  const combiner = measure.of ? measure.name : undefined;
  return (
    <>
      <Choice label="Measure" value={chosen[0]} options={usable} onChange={(measure) => refine({ measure })} />
      <Choice
        label="Combine with"
        value={second}
        options={[{ value: '', label: 'Nothing' }, ...usable]}
        onChange={(next) => refine({ second: next, combiner: second && next ? combiner : undefined })}
      />
      <Choice
        label="Combiner"
        value={combiner}
        options={second ? fitting : [{ value: '', label: 'None' }, ...fitting]}
        onChange={(combiner) => refine({ combiner })}
      />
      <Choice
        label="Merge"
        value={merge}
        options={optionsOf(merges)}
        disabled={!measures.some(({ name, takesMerge }) => takesMerge && chosen.includes(name))}
        onChange={(merge) => refine({ merge })}
      />
    </>
  );
}
