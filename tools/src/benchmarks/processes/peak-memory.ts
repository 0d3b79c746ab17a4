// From Linux's /proc (see proc(5)). `process.resourceUsage` would count the memory of a process's parent too.
import { readFileSync, writeFileSync } from 'node:fs';

export function peakMegabytes(pid = process.pid): number {
  return parseInt(readFileSync(`/proc/${pid}/status`, 'utf8').split('VmHWM:')[1]) / 1024;
}

/** Lowers a process's peak to what it holds now. */
export function resetPeak(pid = process.pid): void {
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
}
