import type { ResultOf } from 'gql.tada';
import { graphql } from '../api/graphql.js';
import { counted, facts } from '../view/wording.js';

export const CORPORA = graphql(`
  query Corpora {
    corpora {
      name
      documentCount
      years {
        year
        documents
      }
      vocabulary {
        name
        size
      }
    }
  }
`);

export type Corpus = ResultOf<typeof CORPORA>['corpora'][number];

export function describeCorpus({ documentCount, years, vocabulary }: Corpus): string {
  const span = [...new Set([years.at(0)?.year, years.at(-1)?.year])].join('–');
  return facts(counted(documentCount, 'document'), span, vocabulary && `linked to ${vocabulary.name}`);
}
