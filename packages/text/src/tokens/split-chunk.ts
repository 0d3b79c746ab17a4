import type { Language } from '../languages/language.js';

const { raw } = String;

const LETTER = raw`[\p{L}\p{N}\p{M}\u00ad_]`;
const SIGN = '[-+−⁺⁻]';
const HYPHEN = '[-‐‑]';
/** Short bracketed text inside a name: `1,25(OH)2D3`, `Ca(2+)`, `p56(lck)`. After an ordinary word it is an aside. */
const INSET = raw`(?:(?<!\p{Ll}{4}|^\d+|^[nNpP])|(?<=alpha|beta|gamma))(?:\([^()=<>%;]{1,12}\)|\[[^\[\]=<>%;]{1,12}\])`;
const CHARGE = raw`\(\d?${SIGN}(?:/${SIGN})?\)|${SIGN}/${SIGN}(?!\d)|[+⁺⁻]+(?!${LETTER})|(?<=CD\d+\p{Ll}?)\+|(?<=^10)\([-−]?\d+\)|(?<=^t)\([\dXY]+;[\dXY]+\)|(?<=^[nN])°|(?<=\d)['′](?!${LETTER})`;
const JOINT = [
  raw`${HYPHEN}(?=${LETTER}|[(\[][^()\[\]]+[)\]]${HYPHEN}?${LETTER})`,
  raw`(?<=\p{L})[–&](?=\p{L})`,
  raw`[/'’ʼ@](?=${LETTER})`,
  raw`(?<=\d)[,:](?=\d)`,
  raw`(?<=\d['′]),(?=\d)`,
  // A stop between a word and a capitalised word has lost its space.
  raw`\.(?=${LETTER})(?!\p{Lu}\p{Ll}|A$|(?<=\p{Ll}{3}\.)[\p{Lu}\d])`,
].join('|');

const TOKEN = new RegExp(
  [
    raw`(?:https?://|doi:10|www\.|10\.\d{4,5}/)\S*[\p{L}\p{N}/]`,
    // A number with a sign, or without its leading zero.
    raw`(?:(?<!${LETTER}|[)\]%/+-])(?:[-−+]\.?|\.))\d+(?:[.,]\d+)*(?!${LETTER}|[.,]\d)`,
    raw`(?:\[[^\[\]]{1,12}\](?=${HYPHEN}?\p{L})|°(?=[CF]))?${LETTER}(?:${LETTER}|${CHARGE}|${JOINT}|${INSET}|(?<=${HYPHEN})[(\[][^()\[\]]+[)\]])*(?:${HYPHEN}(?=,?$)|(?<=\p{L})\.(?=[,;:]))?`,
    // The rest of a name that began earlier: `(IL)-2`, `IL-4 and -beta`.
    raw`${HYPHEN}(?<=^.|[)\]].)${LETTER}+(?:(?:${HYPHEN}|[.,](?=\d))${LETTER}+)*`,
    raw`\+/?[-−]|[<>]/?=|-+>|-{2,}|\.{2,}|\*+|[?!]+|''|${'``'}`,
    raw`[^](?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic})*`,
  ].join('|'),
  'gu',
);

/** The tokens of a run of text without blanks. Joined, they give it back. A closing full stop is always a token. */
export function splitChunk(chunk: string, language: Language): string[] {
  const tokens: string[] = [];
  for (const token of chunk.match(TOKEN) ?? []) separate(token, language.separable, tokens);
  return tokens;
}

function separate(word: string, separable: RegExp, tokens: string[]): void {
  const part = separable.exec(word);
  if (part) {
    separate(word.slice(0, part.index), separable, tokens);
    tokens.push(part[0]);
    separate(word.slice(part.index + part[0].length), separable, tokens);
  } else if (word) tokens.push(word);
}
