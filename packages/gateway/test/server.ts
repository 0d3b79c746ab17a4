import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startGateway, type GatewayOptions } from '@bioterm/gateway';

export const EXAMPLE = readFileSync(new URL('../../../examples/asthma.jsonl', import.meta.url), 'utf8');

/** A real server on a free port, with a store of its own. */
export async function startServer(options: Partial<GatewayOptions> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'bioterm gateway '));
  const store = options.store ?? join(folder, 'store.db');
  const gateway = await startGateway({ port: 0, threads: 1, ...options, store });
  const endpoint = `${gateway.url}graphql`;

  async function post(query: string, variables = {}, headers = {}) {
    const body = JSON.stringify({ query, variables });
    const response = await fetch(endpoint, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', ...headers },
    });
    return { status: response.status, ...(await response.json()) };
  }

  /** The data of a query that must succeed. */
  async function ask(query: string, variables = {}) {
    const { data, errors } = await post(query, variables);
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  /** Sends files as the variable `$files`, or one as `$file`. */
  async function upload(query: string, files: Record<string, string | Uint8Array>) {
    const entries = Object.entries(files);
    const isList = query.includes('$files');
    const body = new FormData();
    body.set(
      'operations',
      JSON.stringify({ query, variables: isList ? { files: entries.map(() => null) } : { file: null } }),
    );
    body.set(
      'map',
      JSON.stringify({ ...entries.map((_, at) => [isList ? `variables.files.${at}` : 'variables.file']) }),
    );
    entries.forEach(([name, content], at) => body.set(String(at), new Blob([content]), name));
    return (await fetch(endpoint, { method: 'POST', body, headers: { 'apollo-require-preflight': 'true' } })).json();
  }

  async function close() {
    await gateway.close();
    rmSync(folder, { recursive: true, force: true });
  }

  return { url: gateway.url, endpoint, store, post, ask, upload, close };
}
