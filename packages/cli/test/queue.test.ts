import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BIN, bioterm, scratch } from './bioterm.js';
import { manyAbstracts } from './many-abstracts.js';

const SERVER = ['valkey-server', 'redis-server'].find((name) => spawnSync(name, ['--version']).status === 0);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program, and gives a way to wait until it has said something. */
function start(program, args, cwd) {
  const child = spawn(program, args, { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (said += chunk));
  return { child, says: (words) => expect.poll(() => said, { timeout: 60_000, interval: 10 }).toContain(words) };
}

async function startQueue(cwd) {
  const port = await freePort();
  await start(SERVER, ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], cwd).says('Ready to accept');
  return `redis://127.0.0.1:${port}`;
}

/** Stands before a queue, and holds up each read of its event log for a second. */
async function withLateEvents(url) {
  const relay = createServer(async (client) => {
    const server = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
    server.pipe(client);
    try {
      for await (const chunk of client) server.write(/xread/i.test(chunk) ? await setTimeout(1000, chunk) : chunk);
    } catch {
      // The caller has left.
    }
    server.destroy();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void relay.close());
  await once(relay, 'listening');
  return `redis://127.0.0.1:${relay.address().port}`;
}

async function startWorker(url, cwd, ...options) {
  const worker = start(process.execPath, [BIN, 'worker', '--queue', url, '--threads', '1', ...options], cwd);
  await worker.says('Waiting for work');
  return worker;
}

it('says that a queue cannot be reached, without its password', async () => {
  const port = await freePort();
  const { status, stderr } = bioterm(['terms', '-', '-q', '--queue', `redis://:hidden@127.0.0.1:${port}`], {
    input: 'Asthma.',
  });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(`^bioterm: The queue at 127.0.0.1:${port} cannot be reached.*\n$`),
  ]);
  expect(stderr).not.toContain('hidden');
});

// These need valkey-server or redis-server on the PATH, which CI has.
describe.skipIf(!SERVER && !process.env.CI)('with a server', () => {
  it('gives the bytes of one thread, though one of two workers is killed', { timeout: 180_000 }, async () => {
    const cwd = scratch({ 'a.jsonl': manyAbstracts(6).join('') });
    const url = await startQueue(cwd);
    const [doomed] = await Promise.all([startWorker(url, cwd), startWorker(url, cwd)]);
    const args = ['terms', 'a.jsonl', '--sections', 'results', '--top', '500', '--format', 'json'];
    const output = text(spawn(process.execPath, [BIN, ...args, '--queue', url], { cwd }).stdout);
    await doomed.says('Analysing');
    doomed.child.kill('SIGKILL');
    expect(await output).toContain('severe exacerbations');
    expect(await output).toBe(bioterm([...args, '--threads', '1'], { cwd }).stdout);
  });

  it('hears of a batch that is done before it starts to listen', async () => {
    const cwd = scratch({ 'a.txt': 'Budesonide improved lung function.' });
    const url = await startQueue(cwd);
    await startWorker(url, cwd);
    const args = ['terms', 'a.txt', '--queue', await withLateEvents(url)];
    await start(process.execPath, [BIN, ...args], cwd).says('lung function');
  });

  it('labels sections and fills a corpus, and is refused by a worker with other plugins', async () => {
    const cwd = scratch({
      'a.jsonl': manyAbstracts(0.01).join(''),
      'p.mjs': "export default { name: 'p', features: [{ name: 'f', extract() {} }] };",
    });
    const url = await startQueue(cwd);
    await startWorker(url, cwd);
    const run = (...args) => bioterm([...args, '-q'], { cwd });
    expect(run('sections', 'a.jsonl', '--queue', url)).toEqual(run('sections', 'a.jsonl'));
    expect(run('corpus', 'add', 'c', 'a.jsonl', '--queue', url).status).toBe(0);
    expect(run('terms', '--corpus', 'c')).toEqual(run('terms', 'a.jsonl'));
    expect(run('terms', 'a.jsonl', '--queue', url, '--plugin', 'p.mjs')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/refused the work: it has other feature plugins/),
    });
  });
});
