import type { Registry } from '@bioterm/core';

export interface MeasureSummary {
  name: string;
  description: string;
  /** The plugin that added it. */
  plugin: string;
  kind: 'measures' | 'weightings' | 'combiners';
  takesMerge: boolean;
  /** Whether it needs a text to set the ranked one against. */
  needsContrast: boolean;
  /** How many operands a combiner takes, unless it takes any number. */
  operands?: number;
}

/** All that can stand in a measure expression. */
export async function listMeasures(registry: Registry): Promise<MeasureSummary[]> {
  const { resolveMeasure } = await import('@bioterm/terms');
  return (['measures', 'weightings', 'combiners'] as const).flatMap((kind) =>
    registry.all(kind).map((entry) => {
      const { name, description = '' } = entry;
      const { takesMerge, needs = [] } =
        kind === 'combiners' ? { ...entry, takesMerge: false } : resolveMeasure(name, registry);
      const operands = 'operands' in entry ? entry.operands : undefined;
      const plugin = registry.ownerOf(kind, name) ?? '';
      return { name, description, plugin, kind, takesMerge, needsContrast: needs.includes('reference'), operands };
    }),
  );
}
