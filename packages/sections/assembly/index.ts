// The hot loops of the encoder. Matrices are row-major f32; pointers, widths and strides are in bytes, and every width
// is a multiple of 16 values. The caller owns the memory.
export { embed, moveEmbeddings } from './embed';
export { findRows } from './find-rows';
export { multiply } from './multiply';
export { rectify, rectifyBackward } from './rectify';
export { scan, scanBackward } from './scan';
