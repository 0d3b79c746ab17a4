// For servers: the engine's work as calls on plain data, run off the calling thread.
export type { DocumentQuery } from './corpus-desk.js';
export type { ImportReport, ImportRequest } from './import-files.js';
export { isFrom } from './is-from.js';
export { Lane, type Remote } from './lane.js';
export { listMeasures, type MeasureSummary } from './list-measures.js';
export type * from './term-query.js';
export type { TermMention } from './text-desk.js';
export type { DeskOptions } from './worker.js';
