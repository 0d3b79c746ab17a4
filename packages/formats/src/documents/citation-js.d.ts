// Citation.js ships no types. These are the parts in use.
declare module '@citation-js/core' {
  export interface BibtexEntry {
    type: string;
    label: string;
    /** LaTeX source by lower-case field name. */
    properties: Record<string, string | number | undefined>;
  }

  export const plugins: {
    input: {
      data(source: string, type: '@biblatex/text'): BibtexEntry[];
      data(entry: BibtexEntry, type: '@biblatex/entry+object'): { abstract?: string }[];
    };
  };
}

declare module '@citation-js/plugin-bibtex';
