export function concatenate<Values extends Uint16Array | Int32Array | Uint32Array>(
  first: Values,
  second: Values,
): Values {
  const both = new (first.constructor as new (length: number) => Values)(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}
