/** The name of the root element, if the text starts as XML does, or does so under a title. */
export function rootName(head: string): string | undefined {
  if (!/^\s*(<|(\S.*\n+){1,3}<\?xml)/.test(head)) return undefined;
  return /<([A-Za-z_][\w:.-]*)(?:\s|\/?>)/.exec(
    head.replace(/<!--[^]*?(-->|$)|<!DOCTYPE[^[>]*\[[^]*?(\]\s*>|$)/g, ''),
  )?.[1];
}
