import type { ApolloServerPlugin } from '@apollo/server';
import { GraphQLError, getVariableValues } from 'graphql';
import { fieldExtensionsEstimator, getComplexity, simpleEstimator } from 'graphql-query-complexity';
import { LIMITS } from './limits.js';

const estimators = [fieldExtensionsEstimator(), simpleEstimator()];

/** The cost of a query depends on its variables, which a validation rule cannot see. */
export const limitCost: ApolloServerPlugin = {
  requestDidStart: async () => ({
    async didResolveOperation({ schema, document: query, operation, request: { variables = {}, operationName } }) {
      // Execution reports an unknown operation and wrong variables better, and then runs nothing.
      if (!operation || getVariableValues(schema, operation.variableDefinitions ?? [], variables).errors) return;
      const cost = getComplexity({ schema, query, variables, operationName, estimators });
      if (cost <= LIMITS.cost) return;
      throw new GraphQLError(`The query costs ${cost}, and the limit is ${LIMITS.cost}. Ask for less at a time.`, {
        extensions: { code: 'LIMIT', http: { status: 400 } },
      });
    },
  }),
};
