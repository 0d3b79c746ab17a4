/** What every entry of a plugin has. */
export interface Described {
  /** How users choose it: letters, digits and hyphens. */
  readonly name: string;
  readonly description?: string;
}
