import { initGraphQLTada } from 'gql.tada';
import type { introspection } from '../../generated/graphql-env.d.ts';

/** Types a query by the gateway's schema.graphql, which the build turns into `introspection`. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  scalars: { ID: string; Upload: File };
  disableMasking: true;
}>();
