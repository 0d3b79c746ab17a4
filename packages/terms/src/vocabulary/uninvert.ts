const CONJUNCTIONS = new Set(['and', 'or', 'et', 'ou']);

/** The words of `Anemia, Sickle Cell` as it is said: `Sickle Cell Anemia`. A list (`Eye, Ear, and Nose`) stays as it is. */
export function wordsAsSaid(label: string): string[] {
  const words = label.split(' ');
  if (!label.includes(', ')) return words;
  const said: string[] = [];
  let isList = false;
  for (let start = words.length - 1, end = words.length; start >= 0; start--) {
    if (start > 0 && !words[start - 1].endsWith(',')) continue;
    for (let at = start; at < end; at++) {
      isList ||= start > 0 && at + 1 < words.length && CONJUNCTIONS.has(words[at]);
      said.push(at === end - 1 && end < words.length ? words[at].slice(0, -1) : words[at]);
    }
    end = start;
  }
  return isList ? words : said;
}

export const uninvert = (label: string): string => wordsAsSaid(label).join(' ');
