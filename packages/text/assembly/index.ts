export * from './directory';
export * from './labels';
export * from './restore-case';
export * from './windows';
export * from './words';
