import type { Batch } from '../batch.js';
import { CrfError } from '../crf-error.js';
import { createKernel } from '../kernel.js';
import { resizeRows } from '../layout.js';
import { createModel, type Model } from '../model.js';
import { readGold } from './gold.js';
import { Lbfgs } from './lbfgs.js';
import { assignRows, weightsOfAttributes, type Rows } from './rows.js';
import { startSecondThread } from './second-thread.js';
import { Team } from './team.js';
import { settle, type Settings, type TrainBatchOptions } from './training-options.js';
import { massOfSequences, warmStart } from './warm-start.js';
import { isShared, vectorBytes, Workspace, type Problem } from './workspace.js';

/** The fall of the loss is averaged over this many iterations. */
const WINDOW = 5;
/** Milliseconds of work between turns of the event loop. */
const TURN = 20;

/** Iterates until the loss settles, pausing before each iteration. */
function* minimise(search: Lbfgs, { maxIterations, tolerance, onProgress }: Settings): Generator<void> {
  const losses = [search.loss];
  for (let iteration = 1; iteration <= maxIterations; iteration++) {
    yield;
    if (!search.step()) return;
    const { loss } = search;
    losses.push(loss);
    onProgress?.({ iteration, loss });
    if (iteration >= WINDOW && losses[iteration - WINDOW] - loss < WINDOW * tolerance * loss) return;
  }
}

/** Runs the work, and lets timers, signals and I/O be served in its pauses. */
async function takeTurns(work: Iterator<void>, signal: AbortSignal | undefined): Promise<void> {
  let turned = -Infinity;
  do {
    if (performance.now() - turned > TURN) {
      await new Promise((resolve) => setTimeout(resolve));
      turned = performance.now();
    }
    signal?.throwIfAborted();
  } while (!work.next().done);
}

function problemOf({ batch, shares, masses }: Rows, settings: Settings): Problem {
  const { labels, forbidden, l2 } = settings;
  const gold = readGold(settings.gold, batch, labels.length);
  const sequenceWeights = settings.sequenceWeights && Float32Array.from(settings.sequenceWeights);
  const examples = { batch, labels, forbidden, gold, sequenceWeights };
  return { examples, shares, masses, sequenceMasses: massOfSequences(examples), l2 };
}

/** Gives the workspace whose point is the fit. */
async function fit(problem: Problem, settings: Settings): Promise<Workspace> {
  const thread =
    settings.threads > 1 && isShared(problem) ? await startSecondThread(problem, vectorBytes(problem)) : undefined;
  try {
    const space = new Workspace(await createKernel(), problem);
    const team = new Team(space, (await thread?.ready) ? thread : undefined);
    await takeTurns(warmStart(team), settings.signal);
    const search = new Lbfgs(team);
    if (!Number.isFinite(search.loss)) {
      const sequence = space.likelihood.firstImpossible();
      throw new CrfError(
        `The labels of sequence ${sequence} are forbidden or not allowed: correct them, or loosen the constraint.`,
      );
    }
    await takeTurns(minimise(search, settings), settings.signal);
    team.run('receivePoint');
    return space;
  } finally {
    thread?.close();
  }
}

/** Trains a model on attribute hashes. The same input always gives the same model. */
export async function trainBatch(batch: Batch, options: TrainBatchOptions): Promise<Model> {
  const settings = settle(options, batch);
  const { labels, forbidden, metadata } = settings;
  const rows = await assignRows(batch, settings.minCount);
  const space = await fit(problemOf(rows, settings), settings);

  const fitted = space.view(space.point);
  const split = space.likelihood.transitionBytes / 4;
  const transitions = resizeRows(fitted.subarray(0, split), labels.length, labels.length);
  const weights = weightsOfAttributes(rows, fitted.subarray(split), labels.length);
  return createModel({ labels, forbidden, metadata, transitions, hashes: rows.hashes, weights });
}
