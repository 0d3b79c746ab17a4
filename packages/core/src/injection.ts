import 'reflect-metadata';
import * as ownCopy from 'tsyringe';

// A plugin may bring its own copy of this package. All copies share the first tsyringe loaded, or the plugin's
// classes would be described to a container that the registry never asks.
const shared = globalThis as Record<symbol, typeof ownCopy | undefined>;
export const { container, inject, injectable } = (shared[Symbol.for('bioterm.tsyringe')] ??= ownCopy);

export type Container = ownCopy.DependencyContainer;
