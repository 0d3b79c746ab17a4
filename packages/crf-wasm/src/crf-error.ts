/** A fault in the data, options or model file that the caller gave. Its message is one line. */
export class CrfError extends Error {
  override readonly name = 'CrfError';
}
