import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** The JSON that a script prints: a peer in tools/peers, run by PYTHON, or a module in tools/dist/benchmarks. */
export function runScript<Printed>(script: string, ...args: string[]): Printed {
  const [program, folder] = script.endsWith('.py')
    ? [process.env.PYTHON ?? 'python3', '../../../peers/']
    : [process.execPath, '../'];
  const path = fileURLToPath(new URL(folder + script, import.meta.url));
  return JSON.parse(
    execFileSync(program, [path, ...args], { encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity }),
  ) as Printed;
}
