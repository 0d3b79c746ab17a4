// Times the readers on real exports repeated to a large size. Usage: formats.js <data folder> [readers|biopython|gigabyte]...
// Each run is a new process. Biopython comes from the interpreter that PYTHON names.
import { statSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { dataAndAreas } from '../command-line.js';
import { COMMAND, scratchFolder } from '../command.js';
import { enlarge, SAMPLES } from './formats/samples.js';
import { measureProcess } from './processes/measure-process.js';
import { runScript } from './processes/run-script.js';
import type { Times } from './timing.js';

interface Run extends Times {
  records?: number;
  peakMegabytes?: number;
}

const ROUNDS = 3;

const { data, areas } = dataAndAreas(['readers', 'biopython', 'gigabyte']);
const file = join(scratchFolder(), 'export');

const read = (path = file): Run => runScript('formats/read.js', path);
const convert = (input = file, output = devNull): Run => measureProcess(COMMAND, 'convert', input, '-o', output);

/** The median run of each contender, taking turns. */
function medians(...contenders: (() => Run)[]): Run[] {
  const rounds = Array.from({ length: ROUNDS }, () => contenders.map((contender) => contender()));
  return contenders.map((_, i) => rounds.map((runs) => runs[i]).sort((a, b) => a.seconds - b.seconds)[ROUNDS >> 1]);
}

function show(name: string, { seconds, cpuSeconds, peakMegabytes }: Run, note = '', path = file): void {
  const megabytes = statSync(path).size / 1e6;
  const speed = (time: number): string => (megabytes / time).toFixed(0).padStart(4);
  const memory = peakMegabytes ? `, peak ${peakMegabytes.toFixed(0)} MB` : '';
  console.log(
    `${name.padEnd(34)} ${megabytes.toFixed(0).padStart(4)} MB: ${speed(seconds)} MB/s, ${speed(cpuSeconds)} by CPU time${memory}${note}`,
  );
}

function timeReader(name: string, path = file): void {
  const [reading] = medians(() => read(path));
  show(name, reading, `, ${Math.round((reading.records ?? 0) / reading.seconds)} records/s`, path);
}

function timeReaders(): void {
  for (const [name, sample] of Object.entries(SAMPLES)) {
    enlarge(data, sample, 40, file);
    timeReader(name);
  }
  for (const name of ['json', 'xlsx']) {
    convert(join(data, SAMPLES.jsonl.file), `${file}.${name}`);
    timeReader(name, `${file}.${name}`);
  }
}

function compareWithBiopython(): void {
  // Entrez.read holds the whole file in memory, many times over.
  for (const [name, kind, megabytes] of [
    ['pubmed-xml', 'xml', 60],
    ['medline', 'medline', 200],
  ] as const) {
    enlarge(data, SAMPLES[name], megabytes, file);
    const [peer, reading, command] = medians(() => runScript('biopython.py', kind, file), read, convert);
    if (peer.records !== reading.records)
      throw new Error(`Biopython read ${peer.records} records, bioterm ${reading.records}.`);
    const ratio = ({ seconds, cpuSeconds }: Run): string =>
      `: ${(peer.seconds / seconds).toFixed(2)} times Biopython (${(peer.cpuSeconds / cpuSeconds).toFixed(2)} by CPU time)`;
    show(`${name}, Biopython's parser`, peer);
    show(`${name}, readDocuments`, reading, ratio(reading));
    show(`${name}, bioterm convert`, command, ratio(command));
  }
}

if (areas.includes('readers')) timeReaders();
if (areas.includes('biopython')) compareWithBiopython();
if (areas.includes('gigabyte')) {
  enlarge(data, SAMPLES['pubmed-xml'], 1000, file);
  show('pubmed-xml, bioterm convert', convert());
}
