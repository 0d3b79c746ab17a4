/** What the other packages advise a user of the command, and what a client of the API can do instead. */
const REWORDINGS: [forCommand: RegExp, forClient: string][] = [
  [/give a vocabulary with --vocabulary\.$/, 'use a stored corpus and attach a vocabulary to it.'],
  [/Name one with --corpus\.$/, 'Ask for the "terms" of a "corpus".'],
  [/Add --against, .*$/, 'Choose that text with "against".'],
  [/^There is no corpus in .* --store\.$/, 'There is no corpus yet.'],
  [/give that with --text-column\./, 'name that column "abstract".'],
  [/Choose with --text-column and --title-column\./, 'Name those columns "title" and "abstract".'],
];

export function rewordAdvice(message: string): string {
  return REWORDINGS.reduce((text, [forCommand, forClient]) => text.replace(forCommand, forClient), message);
}
