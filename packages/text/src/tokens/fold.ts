const BEYOND_ASCII = /[^ -~]/;

/** The key of a written word: in lower case, with one apostrophe, one hyphen, composed accents and nothing invisible. */
export function fold(form: string): string {
  return normalise(form).toLowerCase();
}

/** Like `fold`, but keeps the case. */
export function normalise(form: string): string {
  if (!BEYOND_ASCII.test(form)) return form;
  const visible = form.replace(/\p{Cf}/gu, '') || form;
  return visible
    .replace(/[’‘ʼ′]/g, "'")
    .replace(/[‐‑−]/g, '-')
    .replace(/[“”„]/g, '"')
    .replace(/-\s+/g, '-')
    .replace(/\s+/g, ' ')
    .normalize('NFC');
}

export const unaccented = (text: string): string =>
  BEYOND_ASCII.test(text) ? text.normalize('NFD').replace(/\p{M}/gu, '') : text;
