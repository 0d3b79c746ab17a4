import { wordSet, type Language } from '../language.js';

export const english: Language = {
  code: 'en',
  name: 'English',
  markers: wordSet(`
    the and with were that this these those from which have has been by not their between than into during after
    its also can may our who you your both there but they of to`),
  linkingWords: wordSet(`
    an the of in on at to for from by with without within between among and or nor but than as that which whose
    is are was were be been its their our your into during versus via per against whether thank`),
  openers: wordSet(`
    a an the this these those that it its we our they their there here he she you in on at to for from by with of
    among after before during although however thus therefore moreover furthermore also both all each most no when
    while whereas if as but since because despite such finally overall together what how why which some many several
    one two three patients results`),
  leadingAbbreviations: wordSet(`
    e.g eg i.e ie cf viz vs v.s dr drs mr mrs prof st fig figs FIG eq eqs ref refs approx ca incl vol pp suppl
    subsp ssp var cv pv bv`),
  abbreviations: wordSet(`
    al etc sp spp nov gen str inc ltd co corp jr sr no nos resp wt mol conc temp max min sec hr hrs wk wks mo yr yrs
    dept univ tab sect ed eds natl acad sci proc biol chem med res exp clin immunol virol biochem biophys physiol
    pharmacol microbiol genet  rev ann am int eur engl lett commun jan feb apr aug sep sept oct dec`),
  numerals: 'one first,two second,three third,four fourth,five fifth,six sixth,seven seventh,eight eighth,nine ninth'
    .split(',')
    .map((names) => names.split(' ')),
  separable: /(?:['’ʼ](?:s|re|ve|ll|[dm](?<=^(?:i|you|we|they|s?he)..))|n['’ʼ]t|not(?<=^cannot))$/i,
  spacedNumbers: false,
  contractions: new Map(),
  hasEntities: true,
};
