// A module of its own, since each instance holds a large table.
export { addToken } from './chunk-table';
export { units } from './find-chunks';
export * from './scan';
