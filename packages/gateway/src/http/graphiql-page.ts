import { renderGraphiQL } from '@graphql-yoga/render-graphiql';

const FIRST_QUERY = `{
  corpora {
    name
    documentCount
  }
  sections(
    documents: {
      text: """
      We gave budesonide to 240 adults.
      Lung function rose by 5%.
      """
    }
  ) {
    sentences {
      text
      section
    }
  }
}
`;

/** One page with its scripts and fonts inside, so it works offline. */
export const GRAPHIQL_PAGE = renderGraphiQL({
  title: 'bioterm GraphiQL',
  endpoint: 'graphql',
  defaultQuery: FIRST_QUERY,
  shouldPersistHeaders: false, // They may hold the token.
});
