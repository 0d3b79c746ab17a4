// The host lays out memory and sets these addresses; the kernel allocates nothing. An optional buffer is at 0 if absent.
// A "row" is one f32 a label, padded to a multiple of four.

export let labels: usize;
/** Bytes in a row. */
export let rowBytes: usize;
/** Bytes from one attribute's weights to the next. They are not padded: lanes past the last label read the next. */
export let weightStride: usize;

// The model, and the gradient of the loss in the same shapes.
/** attributes × weightStride, and a vector to spare. */
export let weights: usize;
export let weightGradient: usize;
/** labels rows: from × to. */
export let transitions: usize;
export let transitionGradient: usize;
/** labels rows: 0 for a permitted transition, -∞ for a forbidden one and in the padding. */
export let barriers: usize;
/** One row each: the same for the first step, the same with every label permitted, all 0, and all -∞. */
export let opening: usize;
export let anyLabel: usize;
export let zeros: usize;
export let impossible: usize;

// Derived by linkLabels, labels rows each. "Back" is to × from.
export let links: usize;
export let linksBack: usize;
export let linkFactors: usize;
export let linkFactorsBack: usize;

// The batch, as `Batch` describes it, with indices into `weights` in place of hashes.
export let sequenceBounds: usize;
export let stepBounds: usize;
export let attributes: usize;
export let values: usize;
export let allowed: usize;
export let groupBounds: usize;
export let groupAttributes: usize;
export let groupIds: usize;
export let groupsPerStep: usize;
/** A row a group each. Optional: without them, each step visits its groups' attributes. */
export let groupScores: usize;
export let groupResiduals: usize;

// What is known in training.
/** u16 a step: its label, or 0xffff where `goldSets` (u8, steps × labels) leaves a choice. */
export let gold: usize;
export let goldSets: usize;
/** f32 a sequence. */
export let sequenceWeights: usize;

// Work space, a row for each step of the longest sequence.
export let scores: usize;
export let states: usize;
export let alpha: usize;
export let beta: usize;
export let posteriors: usize;
/** f32 a step. */
export let scales: usize;
/** f64, (steps + 2) × labels. */
export let logSums: usize;
/** One row. */
export let spare: usize;
