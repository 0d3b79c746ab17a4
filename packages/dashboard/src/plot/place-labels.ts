/** In pixels, for the chart's type size. */
const [LINE_HEIGHT, GAP] = [13, 8];

export interface Label {
  x: number;
  y: number;
  width: number;
}

interface Box {
  left: number;
  right: number;
  y: number;
}

/** Gives each label, in order, a side of its dot where it covers no dot or label, if any. The first always gets one. */
export function placeLabels(labels: Label[], [least, most]: [number, number]): ('start' | 'end' | undefined)[] {
  const taken: Box[] = [];
  const isFree = (box: Box): boolean =>
    box.left >= least &&
    box.right <= most &&
    !taken.some(
      ({ left, right, y }) => left < box.right + GAP && box.left < right + GAP && Math.abs(y - box.y) < LINE_HEIGHT,
    ) &&
    !labels.some(({ x, y }) => x > box.left - 3 && x < box.right + 3 && Math.abs(y - box.y) < GAP);
  return labels.map(({ x, y, width }, at) => {
    const boxes = {
      start: { left: x + GAP, right: x + GAP + width, y },
      end: { left: x - GAP - width, right: x - GAP, y },
    };
    const inward = x < (least + most) / 2 ? 'start' : 'end';
    const anchor = (['start', 'end'] as const).find((side) => isFree(boxes[side])) ?? (at === 0 ? inward : undefined);
    if (anchor) taken.push(boxes[anchor]);
    return anchor;
  });
}
