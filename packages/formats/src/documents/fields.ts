/** The first plausible year in a date however it is written: `2019 Nov-Dec`, `03/11/2019`, `20191103`. */
export function yearOf(date: string | undefined): number | undefined {
  const year = ungrouped(date)?.match(/(?<!\d)(1[6-9]\d\d|20\d\d)(?:[01]\d[0-3]\d)?(?!\d)/)?.[1];
  return year ? Number(year) : undefined;
}

/** A number without the marks that a spreadsheet puts between its thousands. */
function ungrouped(field: string | undefined): string | undefined {
  return field && /^\d{1,3}([\s,.']\d{3})+$/.test(field) ? field.replace(/\D/g, '') : field;
}

/** The bare DOI in a field or link, in lower case, as DOIs ignore case (DOI Handbook, 2.4). */
export function doiOf(field: string | undefined): string | undefined {
  return field
    ?.replace(/%2f/gi, '/')
    .match(/\b10\.\d+(?:\.\d+)*\/\S+/)?.[0]
    .replace(/[.,;]$/, '')
    .toLowerCase();
}

/** The PMID in a field that holds one: `123`, `PMID: 123`, or `123.0` from a table that took it for a number. */
export function pmidOf(field: string | undefined): string | undefined {
  return ungrouped(field)?.match(/^\s*(?:(?:pmid|pubmed|medline)\s*:?\s*)?0*([1-9]\d{0,8})(?:\.0)?\s*(?:$|\[)/i)?.[1];
}

/** The PMID in a link to PubMed, or in a note such as Zotero's `PMID: 123`. */
export function pmidWithin(note: string | undefined): string | undefined {
  return note?.match(
    /(?:^pmid:\s*|pubmed\.ncbi\.nlm\.nih\.gov\/|ncbi\.nlm\.nih\.gov\/pubmed\/)([1-9]\d{0,8})\b/im,
  )?.[1];
}

const codesByAbbreviation = new Map<string, string>();
let codesByName: Map<string, string> | undefined;

/** The ISO 639-1 code of the first language named: `fre`, `fr-CA`, `French; English`, `français`. */
export function languageOf(field: string | undefined): string | undefined {
  const name = field?.match(/[A-Za-zÀ-ÿ]{2,}/)?.[0].toLowerCase();
  if (!name || name.length === 2) return name;
  if (!/^[a-z]{3}$/.test(name)) return (codesByName ??= languageNames()).get(name);
  if (!codesByAbbreviation.has(name)) codesByAbbreviation.set(name, Intl.getCanonicalLocales(name)[0]);
  const code = codesByAbbreviation.get(name);
  return code?.length === 2 ? code : undefined;
}

/** The languages in which biomedical journals appear, by their English and French names. */
function languageNames(): Map<string, string> {
  const codes = 'ar bg ca cs da de el en es fa fi fr he hr hu is it ja ko lt nl no pl pt ro ru sk sl sr sv th tr uk zh';
  return new Map(
    ['en', 'fr'].flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: 'language' });
      return codes.split(' ').map((code) => [(names.of(code) ?? code).toLowerCase(), code] as const);
    }),
  );
}

/** Whether a record's stated database is one whose accession numbers are PMIDs. */
export function isPubmed(database: string): boolean {
  return /\b(nlm|pubmed|medline)\b/i.test(database) && !/embase|pubmed central|\bpmc\b/i.test(database);
}
