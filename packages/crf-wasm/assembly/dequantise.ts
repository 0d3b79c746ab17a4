import { labels, weightStride } from './buffers';

/**
 * Turns `count` compact rows, each an index into `units` (f32) and an i8 a label, into weights. Each row is written over
 * the overhang of the one before, so `out` and `rows` need a vector to spare.
 */
export function dequantise(out: usize, rows: usize, count: usize, units: usize): void {
  for (; count > 0; count--, out += weightStride, rows += labels + 1) {
    const unit = v128.load32_splat(units + ((<usize>load<u8>(rows)) << 2));
    for (let label: usize = 0; label < labels; label += 4) {
      const whole = i32x4.extend_low_i16x8_s(v128.load8x8_s(rows + label, 1));
      v128.store(out + (label << 2), f32x4.mul(f32x4.convert_i32x4_s(whole), unit));
    }
  }
}
