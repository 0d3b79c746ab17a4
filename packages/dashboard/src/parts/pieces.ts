export interface Span {
  start: number;
  end: number;
}

/** A stretch of text, cut where its spans begin and end. Of two spans that overlap, the earlier is kept. */
export function pieces<Marked extends Span>(
  text: string,
  offset: number,
  spans: readonly Marked[],
): { text: string; span?: Marked }[] {
  const found: { text: string; span?: Marked }[] = [];
  let reached = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const [start, end] = [span.start - offset, span.end - offset];
    if (start < reached || end > text.length) continue;
    found.push({ text: text.slice(reached, start) }, { text: text.slice(start, end), span });
    reached = end;
  }
  return [...found, { text: text.slice(reached) }].filter((piece) => piece.text);
}
