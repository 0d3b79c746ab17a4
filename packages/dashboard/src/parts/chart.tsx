import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Failure } from './failure.js';

export interface Size {
  width: number;
  height: number;
}

interface Props<Data> {
  /** Imports the drawing, so that the plotting library is fetched only when a chart is shown. */
  load: () => Promise<{ draw: (data: Data, size: Size) => Element }>;
  data: Data;
  class: string;
}

/** A chart that fills its box, and is drawn again when that or its data changes. */
export function Chart<Data>({ load, data, class: kind }: Props<Data>): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const observer = new ResizeObserver(([{ target, contentRect }]) =>
      load().then(
        ({ draw }) => contentRect.width > 0 && target.replaceChildren(draw(data, contentRect)),
        () => setFailure('The chart could not be loaded. Reload the page.'),
      ),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [JSON.stringify(data)]);
  return failure ? <Failure message={failure} /> : <div ref={box} class={`chart ${kind}`} />;
}
