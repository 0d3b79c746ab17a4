import { listMeasures } from '@bioterm/engine/desk';
import type { Server } from '../../server.js';
import type { Feature, Setting } from './feature.js';

export const TOP = 50;

export const rank = (server: Server, args: string, fields = ''): Promise<unknown> =>
  server.ask(`{ corpus(name: "c") { terms(${args}) { nodes { term score ${fields} } } } }`);

/** The command analyses the documents each time. The library and the server have them stored, so they count and rank. */
export async function* measures({ file, engine, stored }: Setting): AsyncGenerator<Feature> {
  const corpus = await stored();
  for (const { name, kind, needsContrast } of await listMeasures(engine.registry)) {
    if (kind === 'combiners' || needsContrast) continue;
    yield {
      name,
      command: ['terms', file, '--measure', name],
      library: () => engine.terms(corpus, { measure: name, top: TOP }),
      graphql: (server) => rank(server, `measure: { name: "${name}" }`),
    };
  }
  const findings = ['results', 'conclusions'];
  yield {
    name: 'keyness',
    command: ['terms', file, '--against-sections', findings.join()],
    library: () => engine.terms(corpus, { against: { sections: findings }, top: TOP }),
    graphql: (server) => rank(server, 'against: { sections: [RESULTS, CONCLUSIONS] }'),
  };
}
