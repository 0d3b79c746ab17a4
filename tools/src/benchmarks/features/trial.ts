import { randomUUID } from 'node:crypto';
import { mkdirSync, openAsBlob, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Document } from '@bioterm/core';
import { createBioterm, type Documents } from '@bioterm/engine';
import { scratchFolder } from '../../command.js';
import { Server } from '../../server.js';
import { analysis } from './analysis.js';
import type { Feature, Setting } from './feature.js';
import { linking } from './linking.js';
import { measures } from './measures.js';
import { readers } from './readers.js';
import { writers } from './writers.js';

export const GROUPS = { readers, analysis, measures, writers, linking };

export type Group = keyof typeof GROUPS;

/** A feature that is ready to be timed, with the server that holds its documents. */
export type Trial = Feature & { server?: Server };

const scratch = scratchFolder();
const engine = createBioterm();

/** The features of some groups on one input. Each is to be timed before the next is taken. */
export async function* trialsOn(
  documents: Document[],
  groups: readonly Group[],
  { vocabulary, interfaces }: Pick<Setting, 'vocabulary' | 'interfaces'>,
): AsyncGenerator<Trial, undefined> {
  const folder = join(scratch, randomUUID());
  const fresh = (): string => join(folder, randomUUID());
  const file = fresh();
  mkdirSync(folder);
  writeFileSync(file, documents.map((document) => `${JSON.stringify(document)}\n`).join(''));
  const corpora = await engine.openStore(fresh());
  async function store(): Promise<Documents> {
    const corpus = corpora.ensure('c');
    if (interfaces.includes('library')) await corpus.add(documents);
    await corpus.index();
    return corpus;
  }
  let storing: Promise<Documents> | undefined;
  const stored = (): Promise<Documents> => (storing ??= store());
  const setting: Setting = { documents, file, vocabulary, fresh, engine, stored, interfaces };
  const server = interfaces.includes('graphql') ? await Server.start(fresh()) : undefined;
  try {
    await server?.upload('c', await openAsBlob(file));
    for (const group of groups) for await (const feature of GROUPS[group](setting)) yield { ...feature, server };
  } finally {
    await server?.stop();
    corpora.close();
    rmSync(folder, { recursive: true });
  }
}
