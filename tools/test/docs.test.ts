import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { codeBlocks } from '../dist/code-blocks.js';
import { COMMAND } from '../dist/command.js';
import { Server } from '../dist/server.js';
import { standIn } from './stand-ins.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const within = (folder, name?) =>
  readdirSync(join(ROOT, folder)).map((entry) => join(folder, entry, ...(name ? [name] : [])));
const PAGES = ['README.md', 'CONTRIBUTING.md', ...within('docs'), ...within('packages', 'README.md')].filter((page) =>
  page.endsWith('.md'),
);
const blocks = (page, language) => codeBlocks(join(ROOT, page), language);

function workspace(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'bioterm docs '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  return folder;
}

/** The arguments of each `bioterm` line. Lines that need a queue are for its own tests. */
function commandsOf(page) {
  const lines = blocks(page, 'sh').flatMap((block) => block.replaceAll('\\\n', ' ').split('\n'));
  return lines
    .flatMap((line) => /^(?:npx )?bioterm (.*?)(?: +#.*)?$/.exec(line)?.[1] ?? [])
    .filter((line) => !line.includes('--queue'))
    .map((line) => line.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^(["'])(.*)\1$/, '$2')));
}

async function run(args, cwd) {
  for (const [at, name] of args.entries()) {
    const content = !existsSync(join(cwd, name)) && standIn(name, args[at - 1]);
    if (!content) continue;
    const file = join(cwd, name, name.includes('.') ? '' : 'export');
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
  if (args[0] !== 'serve') {
    const { status, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { cwd, encoding: 'utf8' });
    return expect(status, `bioterm ${args.join(' ')}\n${stderr}`).toBe(0);
  }
  const server = spawn(process.execPath, [COMMAND, ...args, '--port', '0'], { cwd });
  let said = '';
  server.stderr.on('data', (chunk) => (said += chunk));
  try {
    await expect.poll(() => said, { timeout: 30_000 }).toContain('Dashboard: http');
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}

describe.each(PAGES)('%s', (page) => {
  it('links only to files that exist', () => {
    const text = readFileSync(join(ROOT, page), 'utf8').replace(/```.*?```|`[^`\n]*`/gs, '');
    const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  });

  if (commandsOf(page).length > 0) {
    it('shows commands that work', { timeout: 180_000 }, async () => {
      const cwd = workspace();
      for (const args of commandsOf(page)) await run(args, cwd);
    });
  }

  if (blocks(page, 'js').length > 0) {
    it('shows programs that run', () => {
      const cwd = workspace(join(ROOT, 'tools', 'dist')); // Inside the clone, where the packages can be imported.
      for (const code of blocks(page, 'js')) {
        const program = code.replace(/from 'bioterm(?:\/(\w+))?'/g, (_, name = 'engine') => `from '@bioterm/${name}'`);
        const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', program], { cwd });
        expect(status, `${code}\n${stderr}`).toBe(0);
      }
    });
  }

  if (blocks(page, 'graphql').length > 0) {
    it('shows queries that succeed', async () => {
      const server = await Server.start(join(workspace(), 'bioterm.db'));
      try {
        await server.upload('asthma', new Blob([readFileSync(join(ROOT, 'examples/asthma.jsonl'))]));
        for (const query of blocks(page, 'graphql')) expect(Object.values(await server.ask(query))).not.toContain(null);
      } finally {
        await server.stop();
      }
    });
  }
});
