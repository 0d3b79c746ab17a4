import { buildClientSchema, getIntrospectionQuery, printSchema } from 'graphql';
import { afterAll, expect, it } from 'vitest';
import { startServer } from './server.js';

const server = await startServer();
afterAll(server.close);
const introspection = await server.ask(getIntrospectionQuery());

// After a deliberate change: npx vitest run --update packages/gateway
it('serves the committed schema', async () => {
  await expect(`${printSchema(buildClientSchema(introspection))}\n`).toMatchFileSnapshot('../schema.graphql');
});

it('describes every type, field and argument', () => {
  const undescribed = introspection.__schema.types
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap((type) => {
      const fields = [...(type.fields ?? []), ...(type.inputFields ?? [])];
      const own = ['Query', 'Mutation'].includes(type.name) ? [] : [type];
      return [...own, ...fields, ...fields.flatMap(({ args = [] }) => args)]
        .filter(({ description }) => !description)
        .map(({ name }) => `${type.name}.${name}`);
    });
  expect(undescribed).toEqual([]);
});
