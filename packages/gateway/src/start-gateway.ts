import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { BiotermError, messageOf } from '@bioterm/core';
import { createBioterm, loadPlugin } from '@bioterm/engine';
import type { DeskOptions } from '@bioterm/engine/desk';
import { createApollo } from './create-apollo.js';
import { createApp, type Access } from './http/create-app.js';
import { LOOPBACK_NAME } from './http/refuse-foreign.js';
import { Lanes } from './lanes.js';
import { createSchema } from './schema/create-schema.js';

export interface GatewayOptions extends DeskOptions, Access {
  /** 0 takes any free port. */
  port: number;
  /** Default 127.0.0.1. An address that other machines can reach needs a token. */
  host?: string;
}

export interface Gateway {
  /** Of the dashboard, with its closing slash. */
  readonly url: string;
  close(): Promise<void>;
}

export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const { port, host = '127.0.0.1', token, store, plugins = [], threads, sectionModel, allowedHosts = [] } = options;
  if (!token && !LOOPBACK_NAME.test(host)) {
    throw new BiotermError(
      'USAGE',
      `Other machines could reach "${host}", so it needs a token. Set BIOTERM_TOKEN or --token.`,
    );
  }
  const { registry, terms } = createBioterm({ plugins: await Promise.all(plugins.map(loadPlugin)), sectionModel });
  // A model or a store that cannot be used is reported now, and not by the first request.
  if (sectionModel !== undefined) await terms('', { sections: ['results'], measure: 'frequency' });
  const lanes = new Lanes({ store, plugins, threads, sectionModel });
  try {
    const [schema] = await Promise.all([createSchema(registry, lanes), lanes.lookup.corpora.summaries()]);
    const apollo = createApollo(schema);
    await apollo.start();
    const server = createServer(createApp(apollo, { ...options, allowedHosts: [host, ...allowedHosts] }));
    await listen(server, port, host);
    return {
      url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
      async close() {
        server.close().closeAllConnections();
        await Promise.all([apollo.stop(), lanes.close()]);
      },
    };
  } catch (error) {
    await lanes.close();
    throw error;
  }
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  await once(server.listen(port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'EADDRINUSE' ? 'it is in use' : messageOf(cause);
    throw new BiotermError(
      'OUTPUT',
      `Cannot listen on port ${port} of ${host}: ${reason}. Choose another --port or --host.`,
      { cause },
    );
  });
}
