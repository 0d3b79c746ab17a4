import { ApolloServer } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import { ApolloArmor } from '@escape.tech/graphql-armor';
import type { GraphQLSchema } from 'graphql';
import { formatError } from './format-error.js';
import { limitCost } from './limit-cost.js';
import { LIMITS } from './limits.js';
import type { Batcher } from './schema/batcher.js';

export function createApollo(schema: GraphQLSchema): ApolloServer<Batcher> {
  const off = { enabled: false };
  const { validationRules } = new ApolloArmor({
    maxDepth: { n: LIMITS.depth, flattenFragments: true },
    maxAliases: { n: LIMITS.aliases },
    ...{ costLimit: off, maxTokens: off, blockFieldSuggestion: off },
  }).protect();
  return new ApolloServer<Batcher>({
    schema,
    validationRules,
    parseOptions: { maxTokens: LIMITS.queryTokens },
    maxRecursiveSelections: LIMITS.queryTokens,
    formatError,
    // Apollo would otherwise let NODE_ENV or APOLLO_KEY decide these, and report to its makers.
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    plugins: [
      limitCost,
      disabled.ApolloServerPluginLandingPageDisabled(),
      disabled.ApolloServerPluginUsageReportingDisabled(),
      disabled.ApolloServerPluginSchemaReportingDisabled(),
      disabled.ApolloServerPluginCacheControlDisabled(),
    ],
  });
}
