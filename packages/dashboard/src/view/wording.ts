const languageNames = new Intl.DisplayNames('en', { type: 'language' });

export const number = new Intl.NumberFormat('en').format;

/** Three figures, whatever the size. */
export const rounded = new Intl.NumberFormat('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 }).format;

export const percent = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 }).format;

export const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A record may name its language in any way, and `Intl` throws on what is no code. */
export const languageName = (code: string): string => (/^[a-z]{2,3}$/.test(code) && languageNames.of(code)) || code;

/** Joins the facts that there are. */
export const facts = (...all: (string | number | false | null | undefined)[]): string =>
  all.filter(Boolean).join(' · ');
