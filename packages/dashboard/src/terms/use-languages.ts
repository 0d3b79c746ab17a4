import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/use-query.js';
import type { Option } from '../parts/choice.js';
import { languageName } from '../view/wording.js';

const LANGUAGES = graphql(`
  query Languages($corpus: String!) {
    corpus(name: $corpus) {
      terms(first: 0, measure: { name: "frequency" }) {
        languages
      }
    }
  }
`);

/** The languages of a corpus, the one with more documents first. Undefined until they are known. */
export function useLanguages(corpus: string): Option[] | undefined {
  const { data, failure } = useQuery(LANGUAGES, { corpus });
  if (!data && !failure) return undefined;
  return (data?.corpus?.terms.languages ?? []).map((value) => ({ value, label: languageName(value) }));
}
