// Loaded before a measured program, to tell on descriptor 3 what it used.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { peakMegabytes } from './peak-memory.js';

if (isMainThread) {
  process.on('exit', () => {
    const { user, system } = process.cpuUsage();
    writeSync(3, JSON.stringify({ cpuSeconds: (user + system) / 1e6, peakMegabytes: peakMegabytes() }));
  });
}
