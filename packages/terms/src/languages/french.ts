import { wordSet } from '@bioterm/text/words';
import { rewriter, type Language } from './language.js';

/** Ends in -s or -x, and means something else without it. */
const NO_PLURAL = wordSet(
  'cours fois fonds frais mois pois poids fils sens vers taux faux cas os dos pus bas gras mars',
);

const irregular = rewriter(
  '^…$',
  `yeux>oeil travaux>travail noyaux>noyau tuyaux>tuyau matériaux>matériau vieille>vieux
  haute>haut basse>bas forte>fort grande>grand petite>petit droite>droit longue>long lente>lent bonne>bon courte>court
  blanche>blanc sèche>sec profonde>profond lourde>lourd froide>froid chaude>chaud grasse>gras fausse>faux vive>vif
  nouvelle>nouveau bénigne>bénin maligne>malin aiguë>aigu aigüe>aigu aigue>aigu publique>public saine>sain pure>pur
  diffuse>diffu mauvaise>mauvai française>françai molle>mou noire>noir orale>oral anale>anal âgée>âgé liée>lié`,
);

/** Feminine endings, after three letters or more: shorter words (porte, selle, vente) are nouns of their own. */
const masculine = rewriter(
  '(?<=...)…$',
  `ale>al elle>el ive>if euse>eux enne>en ée>é ante>ant ente>ent ière>ier gère>ger eure>eur trice>teur aine>ain
  uine>uin érine>érin uline>ulin inine>inin ovine>ovin uite>uit ecte>ect plète>plet einte>eint nue>nu due>du`,
);
const NOUNS = wordSet('plante attente détente descente capitale dérive salive archive trachée entrée');

const unaccented = rewriter('^…', 'é>e è>e ê>e â>a à>a î>i ô>o');

function singular(word: string): string {
  if (word.length < 4 || NO_PLURAL.has(word)) return word;
  if (/(?:eau|ou|jeu|lieu|cheveu)x$/.test(word) || word.endsWith('s')) return word.slice(0, -1);
  return word.endsWith('aux') ? `${word.slice(0, -2)}l` : word;
}

export const french: Language = {
  code: 'fr',
  headFirst: true,
  expandApostrophes: (text) => text.replace(/(?<!\p{L})([dl])' ?/giu, '$1e '),
  foldWord(written) {
    const word = irregular(written.replaceAll('œ', 'oe'));
    const one = irregular(singular(word));
    // Capitals are often written without their accent.
    return unaccented(NOUNS.has(one) ? one : masculine(one));
  },
  linkWords: wordSet("de d' du des le la les l' à au aux en et ou par pour sur sans avec chez dans un une"),
  stopWords: wordSet(`
    tel telle tels telles autre autres plusieurs même mêmes tout toute tous toutes certain certaine certains certaines
    divers diverse diverses différents différentes nombreux nombreuses dernier dernière derniers dernières suivant
    suivante suivants suivantes respectif respective respectifs respectives respectivement concernant selon plus moins
    très aussi ainsi cependant également notamment etc etc. al al. vs vs. versus via et/ou ne n' pas y là où alors donc encore puis bien trop
    quelque quelques quelqu'un quelles laquelle lesquels lesquelles auxquels auxquelles desquels desquelles chacune
    celui-ci celle-ci ceux-ci celles-ci lui-même elle-même eux-mêmes elles-mêmes auraient seraient
    être est sont était étaient été étant avoir a ont avait avaient ayant eu peut peuvent doit doivent`),
};
