import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { COMMAND } from './command.js';

/** `bioterm serve` in a process of its own, on a free loopback port. */
export class Server {
  // Lighter than `fetch`, which would take from a benchmark's server the time that it measures.
  private readonly agent = new Agent({ keepAlive: true });

  private constructor(
    readonly child: ChildProcess,
    readonly url: string,
  ) {}

  static async start(store: string, command = COMMAND): Promise<Server> {
    const child = spawn(process.execPath, [command, 'serve', '--port', '0', '--store', store], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    let said = '';
    for await (const line of createInterface(child.stderr)) {
      const url = /^Dashboard: (\S+)/.exec(line)?.[1];
      if (url) return (child.stderr.resume(), new Server(child, url));
      said += line;
    }
    throw new Error(`The server did not start: ${said}`);
  }

  send(path: string, body?: string): Promise<string> {
    const options = {
      agent: this.agent,
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json' },
    };
    return new Promise((resolve, reject) => {
      request(this.url + path, options, (response) => resolve(text(response)))
        .on('error', reject)
        .end(body);
    });
  }

  async ask<Data>(query: string, variables: object = {}): Promise<Data> {
    return dataOf(JSON.parse(await this.send('graphql', JSON.stringify({ query, variables }))));
  }

  /** Adds a file to a corpus, and waits until it is stored. */
  async upload(corpus: string, file: Blob): Promise<void> {
    const field = 'addFiles(corpus: $corpus, files: [$file]) { failure }';
    const { addFiles } = await this.sendFile<{ addFiles: { failure: string | null } }>(field, corpus, file);
    if (addFiles.failure) throw new Error(addFiles.failure);
  }

  async attachVocabulary(corpus: string, file: Blob): Promise<void> {
    await this.sendFile('attachVocabulary(corpus: $corpus, file: $file) { name }', corpus, file);
  }

  private async sendFile<Data>(field: string, corpus: string, file: Blob): Promise<Data> {
    const query = `mutation ($corpus: String!, $file: Upload!) { ${field} }`;
    const body = new FormData();
    body.set('operations', JSON.stringify({ query, variables: { corpus, file: null } }));
    body.set('map', JSON.stringify({ 0: ['variables.file'] }));
    body.set('0', file, 'upload');
    const response = await fetch(`${this.url}graphql`, {
      method: 'POST',
      body,
      headers: { 'apollo-require-preflight': '1' },
    });
    return dataOf(await response.json());
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.child.kill(signal);
    await once(this.child, 'exit');
  }
}

function dataOf<Data>(answer: unknown): Data {
  const { data, errors } = answer as { data: Data; errors?: { message: string }[] };
  if (errors) throw new Error(errors[0].message, { cause: errors });
  return data;
}
