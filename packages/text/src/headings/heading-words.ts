import type { Section } from '@bioterm/core';

/** Cues are English and French words, or phrases joined by `_`, written as `foldHeadingWord` leaves them. */
interface Rule {
  sections: readonly Section[];
  cues: ReadonlySet<string>;
}

const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/).map(foldHeadingWord));
const rule = (sections: Section[], cues: string): Rule => ({ sections, cues: words(cues) });

/** Lower case, with no accent, possessive or plural. */
export function foldHeadingWord(word: string): string {
  const lower = word.toLowerCase();
  const plain = /^[a-z_]*$/.test(lower) ? lower : lower.normalize('NFD').replace(/\p{M}|\(s\)|['’]s?$/gu, '');
  return plain.length > 3 || plain === 'aims' ? plain.replace(/ies$/, 'y').replace(/(?<![siu])s$/, '') : plain;
}

/**
 * The first rule with a cue in a phrase decides it, so `Summary of results` is results and `Summary` a conclusion.
 * The later a rule, the vaguer its cues.
 */
export const RULES: readonly Rule[] = [
  rule(
    ['OTHER'],
    `registration registry register registered accreditation identifier funding funded funder sponsor sponsorship financial grant disclosure
     copyright acknowledgement acknowledgment abbreviation keyword key_word supplementary supplemental citation
     conflict competing declaration availability contact prospero isrctn clinicaltrial trial_number video website
     endorsement dissemination peer_review
     enregistrement financement remerciement mot_cle conflit abreviation`,
  ),
  rule(
    ['CONCLUSIONS'],
    'conclusion concluding implication clinical_importance in_practice take_home summary_answer bottom_line',
  ),
  rule(['METHODS', 'RESULTS'], 'clinical_finding physical_finding patient_finding admission_finding'),
  rule(['RESULTS'], 'result finding resultat constatation data_synthesis evidence_synthesis'),
  rule(
    ['OBJECTIVE'],
    'objective aim purpose goal hypothesis hypotheses question object premise intent intention objectif but objet hypothese',
  ),
  rule(
    ['BACKGROUND'],
    'background introduction intro known ethnopharmacological ethnopharmacology contexte historique generalite',
  ),
  rule(
    ['METHODS'],
    `method methodology methodological design measure measurement measured material setting criteria endpoint end_point
     primary_outcome secondary_outcome outcome_variable covered level_of_evidence quality_of_evidence
     methode methodologie materiel devis critere`,
  ),
  rule(['METHODS', 'RESULTS'], 'case data_summary evidence_summary summary_of_data summary_of_evidence cas'),
  rule(
    ['CONCLUSIONS'],
    `discussion interpretation significance relevance recommendation limitation summary impact lesson learning opinion
     comment commentary perspective future outlook prospect next originality highlight key_point add inference caution
     application consequence advantage action guideline suggestion answer limit speculation viewpoint teaching
     final generalizability
     recommandation limite commentaire retombee`,
  ),
  rule(['RESULTS', 'CONCLUSIONS'], 'message contribution main_point'),
  rule(
    ['BACKGROUND', 'OBJECTIVE'],
    `context rationale motivation importance problem issue challenge topic focus overview outline need reason
     justification problematique`,
  ),
  rule(
    ['METHODS', 'RESULTS'],
    `outcome observation synthesis evidence diagnosis assessment evaluation examination validation validity follow management
     course response efficacy effectiveness safety benefit harm cost toxicity complication effect change experience
     example performance progress manifestation histology gain agreement controversy synthese evolution`,
  ),
  rule(
    ['METHODS'],
    `patient participant subject population sample sampling cohort animal intervention exposure procedure technique
     approach protocol analysis analyses statistic statistical data source search selection extraction collection
     eligibility inclusion exclusion recruitment randomization randomisation blinding location site place duration
     instrument instrumentation variable experiment experimental treatment test testing model description presentation
     strategy process survey investigation type person people volunteer respondent women children control group
     specimen cadaver therapy surgery surgical technical technology program programme project implementation plan
     factor predictor feature symptom sign period time frame framework unit tool questionnaire interview database
     identification classification rating indication contraindication component equipment parameter
     demographic diagnostic medication operation preoperative calculation participation ethic ethical consensus
     environment resource option standard
     sujet malade echantillon lieu cadre milieu mesure parametre analyse donnee protocole traitement`,
  ),
  rule(
    ['BACKGROUND'],
    `definition epidemiology etiology aetiology historical theory principle basis knowledge situation state_of
     antecedent previous prior foundation theoretical starting_point`,
  ),
  rule(['OBJECTIVE', 'METHODS'], 'scope target'),
  rule(['BACKGROUND', 'METHODS'], 'history literature concept pathogenesis pathophysiology information development'),
  rule(['BACKGROUND', 'CONCLUSIONS'], 'prognosis prevention potential advance synopsis'),
  rule(['OTHER'], 'clinical_trial'),
  rule(['METHODS', 'RESULTS'], 'study trial review report'),
];

/** Words that make a heading by themselves. The other cues also open ordinary sentences and lists. */
export const PLAIN_CUES = words(`
  background introduction context objective aim purpose method methodology result finding conclusion discussion
  interpretation registration funding copyright keyword availability abbreviation disclosure
  contexte objectif but methode methodologie resultat financement enregistrement`);

/** Words that a heading may hold, first or last too, and that do not tell its section. */
export const NEUTRAL_WORDS = words(`
  abstract clinical research main principal primary secondary key major specific general recent new author
  reviewer expert systematic practice practical paper work article area electronic number level quality
  value statement interest already what wider point end take home word nursing role chance size other
  acquisition appraisal public health policy unlabelled
  resume etude travail principale principaux clinique essai recherche auteur jugement mot cle interet`);

/** Words that a heading holds only between others. */
export const LINKING_WORDS = words('and or of the for to in this is on a et ou de du des la le les l d');
