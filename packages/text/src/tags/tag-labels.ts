import { TAGS, VERB_FORMS, type Tag, type Token, type VerbForm } from '@bioterm/core';

// The CRF's label is a universal tag, then perhaps a colon and a form. Forms that are not among VERB_FORMS only help
// the tagging of neighbours.

/** By Penn Treebank tag, then by universal features. The first that matches counts. */
const FORMS: readonly [tags: Tag[], form: VerbForm | 'PRESENT' | 'PLURAL', evidence: RegExp][] = [
  [['VERB'], 'PRESENT_PARTICIPLE', /^VBG |VerbForm=Ger|Tense=Pres\|VerbForm=Part/],
  [['VERB', 'AUX'], 'PAST_PARTICIPLE', /^VBN |^(?!VBG )(?!.*Tense=Pres).*VerbForm=Part/],
  [['VERB', 'AUX'], 'PAST', /^VBD |Tense=(?:Past|Imp)/],
  [['VERB'], 'PRESENT', /^VB[PZ] |^(?!VB ).*VerbForm=Fin/],
  [['NOUN'], 'PLURAL', /^NNS |Number=Plur/],
];

export function labelOf(tag: Tag, { treebankTag = '', morphology = '' }: Token): string {
  const known = `${treebankTag} ${morphology}`;
  const form = FORMS.find(([tags, , evidence]) => tags.includes(tag) && evidence.test(known));
  return form ? `${tag}:${form[1]}` : tag;
}

/** A label's index in `TAGS` and in `VERB_FORMS`. */
export function readLabel(label: string): { tag: number; verbForm: number } {
  const [tag, form] = label.split(':');
  return { tag: TAGS.indexOf(tag as Tag), verbForm: Math.max(0, VERB_FORMS.indexOf(form as VerbForm)) };
}
