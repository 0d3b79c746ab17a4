import { setOf, type Example } from '@bioterm/sections';

const ANNOUNCES =
  /\b(?:this|the present) (?:\w+[ -])?(?:review|overview|chapter)\b|\bwe (?:\w+ )?(?:review|summari[sz]e)\b|\b(?:is|are) (?:\w+ )?(?:reviewed|summari[sz]ed)\b/i;
const CONCLUDES = /suggest|show|indicat|conclu|support|reveal|demonstrat/i;
/** Signs that the authors gathered data of their own, or plan to. */
const STUDIES =
  /systematic|meta-analy|\bsearch|retrospective|\b(?:were|will)\b|\bwe (?:\w+ed|found|show|report)\b|\bp ?[<=]|\bcase\b/i;

const NO_FINDING = setOf(['BACKGROUND', 'OBJECTIVE', 'METHODS']);

/**
 * Labels a narrative review by rule, or gives undefined for any other abstract. Up to the last sentence that announces
 * what is reviewed, nothing is a finding. Abstracts with headings hardly show this, as nearly all of them have results.
 */
export function asNarrativeReview(example: Example): Example | undefined {
  const texts = example.sentences.map(({ text }) => text);
  const last = texts.findLastIndex((text) => ANNOUNCES.test(text) && !CONCLUDES.test(text));
  if (last < 0 || texts.some((text) => STUDIES.test(text))) return undefined;
  return { ...example, sets: example.sets.map((set, index) => (index <= last ? NO_FINDING : set)) };
}
