import { inject, injectable, Registry } from '@bioterm/core';
import { listMeasures } from '@bioterm/engine/desk';
import { Query, Resolver } from 'type-graphql';
import { Combiner, Feature, Measure, Merge, type Entry } from './types.js';

@injectable()
@Resolver()
export class MeasureResolver {
  constructor(@inject(Registry) private readonly registry: Registry) {}

  @Query(() => [Measure], { description: 'The measures and weightings, those of plugins included.' })
  async measures(): Promise<Measure[]> {
    return (await listMeasures(this.registry)).filter(({ kind }) => kind !== 'combiners');
  }

  @Query(() => [Combiner], { description: 'The combiners, those of plugins included.' })
  async combiners(): Promise<Combiner[]> {
    return (await listMeasures(this.registry)).filter(({ kind }) => kind === 'combiners');
  }

  @Query(() => [Merge], { description: 'The merges, those of plugins included.' })
  merges(): Merge[] {
    return this.entries('merges');
  }

  @Query(() => [Feature], { description: 'The sentence features, those of plugins included.' })
  features(): Feature[] {
    return this.entries('features');
  }

  private entries(kind: 'merges' | 'features'): Entry[] {
    const { registry } = this;
    return registry
      .all(kind)
      .map(({ name, description = '' }) => ({ name, description, plugin: registry.ownerOf(kind, name) ?? '' }));
  }
}
