import type { ResultOf } from 'gql.tada';
import { graphql } from '../api/graphql.js';

export const TERM_LIST = graphql(`
  query TermList(
    $corpus: String!
    $measure: MeasureInput
    $scope: ScopeInput
    $against: ScopeInput
    $multiWord: Boolean
    $search: String
    $only: TermFilter
    $after: String
  ) {
    corpus(name: $corpus) {
      terms(
        measure: $measure
        scope: $scope
        against: $against
        multiWord: $multiWord
        search: $search
        only: $only
        after: $after
        first: 100
      ) {
        measure
        documentCount
        languages
        tokenCount
        againstTokenCount
        totalCount
        pageInfo {
          hasNextPage
          endCursor
        }
        nodes {
          id
          rank
          term
          language
          score
          frequency
          documentFrequency
          decision
          against {
            frequency
          }
          match {
            status
          }
        }
      }
    }
  }
`);

export type TermList = NonNullable<ResultOf<typeof TERM_LIST>['corpus']>['terms'];
