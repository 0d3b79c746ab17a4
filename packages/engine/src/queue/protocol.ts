import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { BiotermError, messageOf, type Plugin } from '@bioterm/core';
import { Redis } from 'ioredis';
import { installationDigest } from '../installation-digest.js';
import { featureSources } from '../load-plugin.js';

export const QUEUE_NAME = 'bioterm';

/**
 * A job is only a ticket. Its task and its reply are binary and a megabyte or so each, so they lie under keys of their
 * own, where BullMQ neither turns them into JSON nor copies them into its event log.
 */
export const taskKey = (id: string): string => `bioterm:task:${id}`;
export const replyKey = (id: string): string => `bioterm:reply:${id}`;

/** Seconds after which what a vanished caller left behind is gone. */
export const LIFETIME = 6 * 60 * 60;

/** What a caller and a worker must have in common to give the same bytes. */
export interface Equipment {
  installation: string;
  /** A digest of each feature plugin's file. */
  plugins: string[];
}

export function equipmentOf(plugins: readonly Plugin[]): Equipment & { sources: string[] } {
  const sources = featureSources(plugins);
  if (!sources) throw new BiotermError('PLUGIN', 'With a queue, feature plugins must come from loadPlugin.');
  const digests = sources.map((source) =>
    createHash('sha256')
      .update(readFileSync(new URL(source)))
      .digest('hex'),
  );
  return { installation: installationDigest(), plugins: digests.sort(), sources };
}

/** A queue's address without its password, for messages. */
export function nameOf(url: string): string {
  if (/^rediss?:\/\//.test(url) && URL.canParse(url)) return new URL(url).host;
  throw new BiotermError('USAGE', "A queue's address looks like redis://HOST:6379.");
}

/** Fails at once if the server cannot be reached. Once connected, it reconnects for as long as it takes. */
export async function connect(url: string): Promise<Redis> {
  const name = nameOf(url);
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let reason: unknown;
  redis.on('error', (error) => (reason = error));
  await redis.connect().catch((cause: unknown) => {
    redis.disconnect();
    const detail = messageOf(reason ?? cause) || 'no answer';
    throw new BiotermError(
      'QUEUE',
      `The queue at ${name} cannot be reached (${detail}). Start Valkey or Redis there.`,
      { cause },
    );
  });
  return redis;
}
