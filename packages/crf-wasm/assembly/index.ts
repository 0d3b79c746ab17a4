export * from './buffers';
export { dequantise } from './dequantise';
export { addLoss } from './loss';
export { marginals } from './posterior';
export { sumGroups, spreadGroups } from './scores';
export { numberAttributes } from './table';
export { linkLabels } from './transitions';
export { addProduct, addScaled, combine, dot, multiply } from './vector';
export { viterbi } from './viterbi';
