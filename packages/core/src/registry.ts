import { BiotermError, messageOf } from './error.js';
import { container } from './injection.js';
import type { MeasureNeed } from './measure.js';
import type { Contracts, Entry, Plugin } from './plugin.js';
import type { TextStage } from './segment.js';
import { unknownName } from './unknown-name.js';

type Kind = keyof Contracts;

const STAGES: TextStage[] = ['tags', 'lemmas', 'entities', 'abbreviations'];
const MEASURE_NEEDS: MeasureNeed[] = ['tags', 'entities', 'contexts', 'reference'];

/** Per kind: its name in messages, and the function that an entry needs. */
const KINDS: Record<Kind, { noun: string; method: string }> = {
  measures: { noun: 'measure', method: 'score' },
  weightings: { noun: 'weighting', method: 'weigh' },
  merges: { noun: 'merge', method: 'merge' },
  combiners: { noun: 'combiner', method: 'combine' },
  features: { noun: 'feature', method: 'extract' },
};

/** Measures, weightings and combiners all stand in measure expressions, so they share their names. */
const namespaceOf = (kind: Kind): string => (kind === 'merges' || kind === 'features' ? kind : 'expressions');

/** Holds the entries of some plugins in a tsyringe container of its own. */
export class Registry {
  private readonly container = container.createChildContainer();
  private readonly owners = new Map<string, string>();

  constructor(plugins: readonly Plugin[]) {
    for (const plugin of plugins) this.add(plugin);
  }

  all<K extends Kind>(kind: K): Contracts[K][] {
    return this.container.isRegistered(kind) ? this.container.resolveAll<Contracts[K]>(kind) : [];
  }

  find<K extends Kind>(kind: K, name: string): Contracts[K] | undefined {
    return this.all(kind).find((entry) => entry.name === name);
  }

  /** Like `find`, but an unknown name is an error that lists the choices. */
  get<K extends Kind>(kind: K, name: string): Contracts[K] {
    const found = this.find(kind, name);
    if (found) return found;
    const choices = this.all(kind).map((entry) => entry.name);
    throw unknownName(KINDS[kind].noun, name, choices);
  }

  /** The name of the plugin that added an entry. */
  ownerOf(kind: Kind, name: string): string | undefined {
    return this.owners.get(`${namespaceOf(kind)}/${name}`);
  }

  /** The error for an entry that threw or gave an unusable result. */
  blame(kind: Kind, name: string, cause: unknown): BiotermError {
    const entry = `${KINDS[kind].noun} "${name}" of plugin "${this.ownerOf(kind, name)}"`;
    return new BiotermError('PLUGIN', `The ${entry} failed: ${messageOf(cause)}`, { cause });
  }

  private add({ name, ...lists }: Plugin): void {
    try {
      for (const [kind, entries = []] of Object.entries(lists)) {
        if (kind === 'description') continue;
        if (!Object.hasOwn(KINDS, kind)) throw unknownName('kind of entry', kind, Object.keys(KINDS));
        if (!Array.isArray(entries)) throw new Error(`Its ${kind} must be an array.`);
        for (const entry of entries) this.register(name, kind as Kind, entry);
      }
    } catch (cause) {
      throw new BiotermError('PLUGIN', `Plugin "${name}" cannot be used. ${messageOf(cause)}`, { cause });
    }
  }

  private register(owner: string, kind: Kind, entry: Entry<Contracts[Kind]>): void {
    const { noun, method } = KINDS[kind];
    const value = typeof entry === 'function' ? this.container.resolve(entry as new () => Contracts[Kind]) : entry;
    if (typeof value?.name !== 'string' || !/^[\p{L}\p{N}_-]+$/u.test(value.name)) {
      throw new Error(`Each ${noun} needs a name made of letters, digits and hyphens.`);
    }
    const isComposed = kind === 'measures' && typeof Reflect.get(value, 'expression') === 'string';
    if (!isComposed && typeof Reflect.get(value, method) !== 'function') {
      throw new Error(`Its ${noun} "${value.name}" needs a function named ${method}.`);
    }
    const needs: unknown = Reflect.get(value, 'needs') ?? [];
    if (!Array.isArray(needs)) throw new Error(`The needs of its ${noun} "${value.name}" must be an array.`);
    const choices: string[] = kind === 'features' ? STAGES : MEASURE_NEEDS;
    for (const need of needs) if (!choices.includes(need)) throw unknownName('need', String(need), choices);
    const rival = this.ownerOf(kind, value.name);
    if (rival) throw new Error(`The name of its ${noun} "${value.name}" is taken by plugin "${rival}": rename it.`);
    this.owners.set(`${namespaceOf(kind)}/${value.name}`, owner);
    this.container.register(kind, { useValue: value });
  }
}
