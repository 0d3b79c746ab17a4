import { BiotermError, type MeasureExpression } from '@bioterm/core';

const LONGEST_EXPRESSION = 2000;

/** Reads `name`, `name:merge` or `combiner(expression, …)`, which may also end in `:merge`. */
export function parseExpression(text: string): MeasureExpression {
  if (text.length > LONGEST_EXPRESSION) {
    throw new BiotermError('LIMIT', `A measure may be at most ${LONGEST_EXPRESSION} characters long.`);
  }
  const tokens = text.match(/[^\s(),:]+|\S/g) ?? [];
  let at = 0;
  const fail = (expected: string): never => {
    const place = at < tokens.length ? `before "${tokens[at]}"` : 'at its end';
    const example = 'Write it like okapi:max or harmonic(tfidf:sum,c-value).';
    throw new BiotermError('USAGE', `The measure ${JSON.stringify(text)} lacks ${expected} ${place}. ${example}`);
  };
  const accept = (sign: string): boolean => tokens[at] === sign && ++at > 0;
  const name = (): string => (/^[^(),:]/.test(tokens[at] ?? '') ? tokens[at++] : fail('a name'));
  const expression = (): MeasureExpression => {
    const parsed: MeasureExpression = { name: name() };
    if (accept('(')) {
      parsed.of = [expression()];
      while (accept(',')) parsed.of.push(expression());
      if (!accept(')')) fail('a closing bracket');
    }
    if (accept(':')) parsed.merge = name();
    return parsed;
  };
  const parsed = expression();
  return at < tokens.length ? fail('a combiner around its parts') : parsed;
}
