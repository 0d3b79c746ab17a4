import { doiOf, pmidOf, yearOf } from './fields.js';
import type { Draft, FormatOptions } from './format.js';
import { headingOf } from './abstract.js';
import { joinPassages, pmidIn, type Mention, type Passage } from './passages.js';

/** A passage of BioC in either syntax. */
export interface BiocPassage {
  infons: Record<string, string | undefined>;
  text: string;
  mentions: Mention[];
}

/** The `section_type`s of PMC's full texts that are not the article's prose. */
const APPARATUS = /^(REF|FIG|TABLE|ABBR|ACK_FUND|AUTH_CONT|COMP_INT|SUPPL|KEYWORD|REVIEW_INFO)$/i;

/** A BioC document (Comeau et al., 2013). Where passages do not state their type, the first of several is the title. */
export function fromBioc(id: string | undefined, passages: readonly BiocPassage[], { fullText }: FormatOptions): Draft {
  const typeOf = ({ infons }: BiocPassage): string => (infons.type ?? infons.section ?? '').toLowerCase();
  const front = passages.find(
    (passage, i) => /^(title|front)$/.test(typeOf(passage)) || (i === 0 && !typeOf(passage) && passages.length > 1),
  );
  const rest = passages.filter((passage) => passage !== front && !APPARATUS.test(passage.infons.section_type ?? ''));
  const abstract = rest.filter((passage) => typeOf(passage).startsWith('abstract'));
  const isArticle = abstract.length > 0 || front?.infons.section_type !== undefined;

  const parts: Passage[] = [];
  let heading: string | undefined;
  for (const passage of isArticle && !fullText ? abstract : rest) {
    if (/^(abstract_)?title(_1)?$/.test(typeOf(passage))) heading = headingOf(passage.text);
    else parts.push({ heading, text: passage.text.trimEnd(), mentions: passage.mentions });
    if (passage === abstract.at(-1)) heading = undefined;
  }

  const infons = front?.infons ?? {};
  const isPmc = 'article-id_pmc' in infons;
  return {
    id,
    title: front?.text.trim(),
    ...joinPassages(parts),
    year: yearOf(infons.year),
    pmid: pmidOf(infons['article-id_pmid']) ?? (isPmc ? undefined : pmidIn(id)),
    doi: doiOf(infons['article-id_doi']),
    journal: infons.journal?.split(/[;.] /)[0],
  };
}
