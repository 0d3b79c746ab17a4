import { Passes } from './passes.js';
import type { SecondThread } from './second-thread.js';
import type { Workspace } from './workspace.js';

/** A pass by its name, with its arguments. */
export type Order = { [Name in keyof Passes]: [Name, ...Parameters<Passes[Name]>] }[keyof Passes];

export const obey = (passes: Passes, [name, ...operands]: Order): number[] =>
  Reflect.apply(passes[name], passes, operands);

/** Runs each pass on every part of a problem: in turn, or the second part on a second thread. */
export class Team {
  private readonly own: Passes[];

  constructor(
    readonly space: Workspace,
    private readonly thread?: SecondThread,
  ) {
    this.own = thread ? [new Passes(space, 0, thread.mailboxes)] : space.parts.map((_, at) => new Passes(space, at));
  }

  /** Gives the sums over the parts. */
  run(...order: Order): number[] {
    this.thread?.begin(order);
    const [first, second = this.thread?.finish()] = this.own.map((passes) => obey(passes, order));
    return first.map((sum, at) => sum + (second?.[at] ?? 0));
  }

  /** Writes the gradient at the point, and gives the loss. */
  evaluate(gradient: number): number {
    const [loss] = this.run('differentiate', gradient);
    this.run('join', gradient);
    return loss;
  }
}
