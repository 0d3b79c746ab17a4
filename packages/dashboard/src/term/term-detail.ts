import type { ResultOf } from 'gql.tada';
import { graphql } from '../api/graphql.js';

export const TERM_DETAIL = graphql(`
  query TermDetail(
    $corpus: String!
    $id: ID!
    $sentences: Int
    $measure: MeasureInput
    $scope: ScopeInput
    $against: ScopeInput
    $multiWord: Boolean
  ) {
    corpus(name: $corpus) {
      term(id: $id, measure: $measure, scope: $scope, against: $against, multiWord: $multiWord) {
        id
        term
        language
        frequency
        documentFrequency
        decision
        variants {
          text
          frequency
        }
        match {
          status
          id
          label
        }
        relations {
          type
          id
          label
          sentences
        }
        countsByYear {
          year
          documentFrequency
        }
        countsBySection {
          section
          frequency
        }
        evidence(first: $sentences) {
          start
          text
          field
          section
          documentId
          year
          mentions {
            start
            end
          }
          document {
            key
            title
            pmid
          }
        }
      }
    }
  }
`);

export type TermDetail = NonNullable<NonNullable<ResultOf<typeof TERM_DETAIL>['corpus']>['term']>;
