export * from './attributes';
export * from './judge';
export * from './match-spans';
export * from './profiles';
export * from './record-occurrences';
export * from './segment';
export * from './tables';
