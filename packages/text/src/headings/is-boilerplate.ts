/** How a copyright, funding or registration line opens. */
const OPENING = new RegExp(
  `^[\\s([]{0,3}(?:${[
    '©|\\(?c\\) ?(?:19|20)\\d\\d|(?:crown )?copyright\\)? ?(?:©|\\(c\\)|\\d|:|by |the author)',
    'published (?:by|on behalf of) |all rights reserved|tous droits r|publié par ',
    'this (?:article|work) is (?:protected by copyright|licensed under|a u\\.?s\\.? government)',
    'this is an open.access article|psyc(?:info|articles) database record|abstract truncated',
    '(?:funded|sponsored) by |(?:this|the) (?:study|work|trial|research|project) (?:was|is) (?:funded|sponsored) ',
    '(?:this|the) (?:study|work|trial|research|project) (?:was|is) supported (?:in part )?by .{0,40}(?:grant|fund(?:s|ing)?\\b|foundation|council|institute)',
    'funding (?:for this \\w+ )?(?:was|is) provided by ',
    '(?:cette étude|ce travail|cet essai) a été (?:financé|enregistré)',
    '(?:this|the) (?:\\w+ ){0,2}(?:study|trial|protocol|review) (?:was|is|has been) (?:\\w+ly )?registered',
    '(?:clinical )?trials? regist(?:ration|ry) ?(?:[:.]|number|no|clinical)|(?:retrospectively )?registered (?:at|on|with) ',
    'clinicaltrials ?\\. ?gov(?: ?[,:]| (?:id|number|no|regist|nct))|prospero (?:regist|crd|id|number)',
  ].join('|')})`,
  'i',
);
const NOTICE = /©|[Aa]ll rights reserved|\b(?:NCT ?0\d{7}|ISRCTN ?\d{8}|CRD ?42\d{9}|ACTRN ?\d{14})/;
/** A longer sentence that cites a trial number is about the trial. */
const LONGEST_NOTICE = 80;

/** Whether a sentence is a copyright, funding or registration line, and so no part of the abstract proper. */
export function isBoilerplate(sentence: string): boolean {
  if (OPENING.test(sentence)) return true;
  const notice = sentence.length <= LONGEST_NOTICE ? NOTICE.exec(sentence) : null;
  return notice !== null && !/\b(?:was|were|had|we|showed|ont|était)\b/i.test(sentence);
}
