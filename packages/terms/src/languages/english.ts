import { wordSet } from '@bioterm/text/words';
import { rewriter, type Language } from './language.js';

/** Ends in -s, and means something else without it. */
const NO_PLURAL =
  /(?:[sui]s|^(?:news|lens|means|species|series|gas|bias|atlas|pancreas|herpes|caries|rabies|ethics|basics)|(?:om|genet|kinet|dynam|iatr|mechan|phys|opt|obstetr|informat)ics)$/;

const irregularSingular = rewriter(
  '…$',
  `children>child women>woman teeth>tooth feet>foot mice>mouse lenses>lens biases>bias ganglia>ganglion
  criteria>criterion phenomena>phenomenon mitochondria>mitochondrion spermatozoa>spermatozoon bacteria>bacterium
  atria>atrium septa>septum cilia>cilium thelia>thelium spectra>spectrum strata>stratum
  diverticula>diverticulum reticula>reticulum curricula>curriculum inocula>inoculum nuclei>nucleus stimuli>stimulus
  fungi>fungus cocci>coccus bacilli>bacillus bronchi>bronchus thrombi>thrombus emboli>embolus alveoli>alveolus
  glomeruli>glomerulus calculi>calculus villi>villus uteri>uterus hippocampi>hippocampus menisci>meniscus
  naevi>naevus nevi>nevus gyri>gyrus sulci>sulcus nucleoli>nucleolus testes>testis indices>index cortices>cortex
  matrices>matrix helices>helix appendices>appendix varices>varix apices>apex phalanges>phalanx
  calves>calf halves>half knives>knife wives>wife leaves>leaf hooves>hoof echoes>echo mosquitoes>mosquito
  tatoes>tato matoes>mato`,
);
const shortSingular = rewriter(
  '^…$',
  'men>man sera>serum ova>ovum loci>locus foci>focus axes>axis gases>gas lives>life',
);

/** -oses is mostly the plural of -osis, but not in doses, purposes and the sugars. */
const GREEK_PLURAL =
  /(?:[^dp]|aci?d|oid)(?<!cl|gluc|fruct|hex|pent|cellul|^.|cho)oses$|(?:ly|hy|the|ne|sta|ia|re|^cri)ses$/;

function singular(word: string): string {
  const known = word.length <= 5 ? shortSingular(irregularSingular(word)) : irregularSingular(word);
  if (known !== word || word.length < 4) return known;
  if (word.endsWith('ae')) return word.slice(0, -1);
  if (!word.endsWith('s') || NO_PLURAL.test(word)) return word;
  if (!word.endsWith('es')) return word.slice(0, -1);
  if (GREEK_PLURAL.test(word)) return `${word.slice(0, -2)}is`;
  return word.slice(0, /(?:ss|x|sh|[^a]ch|[eor]ach|..[^aobf]us)es$/.test(word) ? -2 : -1);
}

const americanStems = rewriter(
  '…',
  `haem>hem aemi>emi paed>ped pnoe>pne aetio>etio aesth>esth gynaec>gynec caec>cec caesar>cesar faec>fec naev>nev
  oesoph>esoph oedem>edem oestr>estr foet>fet rrhoe>rrhe coeli>celi amoeb>ameb homoeo>homeo palaeo>paleo
  leuco>leuko sulph>sulf ageing>aging programme>program aluminium>aluminum mould>mold defence>defense
  licence>license manoeuvre>maneuver judgement>judgment enrolment>enrollment grey>gray
  tumour>tumor colour>color behaviour>behavior labour>labor odour>odor vapour>vapor flavour>flavor favour>favor
  neighbour>neighbor harbour>harbor humour>humor rigour>rigor centre>center fibre>fiber litre>liter metre>meter
  titre>titer goitre>goiter calibre>caliber theatre>theater logue>log isation>ization`,
);

/** -ise, -yse and a doubled l, each after enough letters to spare `prise` and `filled`; and -ie, as -ies may be either. */
const ENDING = /(?<=...[iy])s(?=(?:e|ed|er|ing)$)|(?<=...[ae]l)l(?=(?:ed|ing|or|er)$)|(?<=..)ie$/;
const ENDINGS: Record<string, string> = { s: 'z', l: '', ie: 'y' };

export const english: Language = {
  code: 'en',
  headFirst: false,
  expandApostrophes: (text) => text.replace(/'[sS]\b|(?<=s|^)'(?= |$)/g, ''),
  foldWord(word) {
    if (word.length < 3) return word;
    const stem = americanStems(singular(word));
    const ending = /(?:[sl](?:e|ed|er|or|ing)|ie)$/.test(stem) ? ENDING.exec(stem)?.[0] : undefined;
    return ending ? stem.replace(ENDING, ENDINGS[ending]) : stem;
  },
  linkWords: wordSet('of the a an and or in on for with to by at from'),
  stopWords: wordSet(`
    such other others another several many much more most less least few fewer various same own certain respective
    following former latter aforementioned above-mentioned entire only also however therefore thus
    moreover furthermore respectively including according regarding concerning compared using used based due given
    e.g. i.e. eg ie etc etc. et al al. vs vs. versus via per and/or whether not n't so as well too very here there then still yet even just about than
    neither whatever whichever whoever themselves himself herself ourselves yourself oneself someone something
    somebody anything anybody everyone everybody everything nothing
    be is are was were been being have has had having do does did done can could may might must shall should will would`),
};
