import type { Term, Weighting } from '@bioterm/core';
import { compareText, formsOf } from '../evidence/forms.js';
import { countByDocument } from '../statistics/document-counts.js';
import type { Details } from './describe-term.js';
import { filterOf, type Filters } from './filters.js';
import type { Scorer } from './scorer.js';

/** Each document's own terms by their weights in it, with their counts and forms there. Documents come in input order. */
export function* keywords(
  scorer: Scorer,
  weighting: Weighting,
  options: Filters & Details & { top?: number },
): Generator<Term> {
  const { counts } = scorer;
  const { top = Infinity, links } = options;
  const keep = filterOf(counts, options);
  for (const counted of countByDocument(counts)) {
    const { segment, document, terms, counts: inDocument } = counted;
    const weights = scorer.weightsIn(weighting, counted);
    const compare = (a: number, b: number): number => weights[b] - weights[a] || inDocument[b] - inDocument[a];
    const places = [...terms.keys()].filter((place) => keep(terms[place])).sort(compare);
    const last = places[Math.min(top, places.length) - 1];
    const best = places.filter((place) => compare(place, last) <= 0);
    const mentions = counted.mentionsOf(best.map((place) => terms[place]));
    yield* best
      .map((place, at) => ({
        place,
        id: counts.idOf(terms[place]),
        ...formsOf(mentions[at]),
      }))
      .sort((a, b) => compare(a.place, b.place) || compareText(a.term, b.term) || compareText(a.id, b.id))
      .slice(0, top)
      .map(({ place, id, term, variants }, before): Term => {
        const view = counts.term(terms[place]);
        return {
          document: segment.ids[document],
          rank: before + 1,
          term,
          score: weights[place],
          frequency: inDocument[place],
          documentFrequency: view.documentFrequency,
          language: counts.language,
          id,
          variants,
          ...(options.probability && { probability: view.probability }),
          ...(links && { match: links.matchOf(terms[place]) }),
        };
      });
  }
}
