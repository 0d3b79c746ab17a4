/** One measured figure of a shipped model or a reader. Higher is better unless it has a `ceiling`. */
export type Score = { name: string; value: number } & ({ floor: number } | { ceiling: number });
