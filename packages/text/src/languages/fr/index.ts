import { wordSet, type Language } from '../language.js';

const DE = { form: 'de', tag: 'ADP', lemma: 'de' } as const;
const A = { form: 'à', tag: 'ADP', lemma: 'à' } as const;
const LE = { form: 'le', tag: 'DET', lemma: 'le' } as const;
const LES = { form: 'les', tag: 'DET', lemma: 'le' } as const;

export const french: Language = {
  code: 'fr',
  name: 'French',
  markers: wordSet(`
    et du des une est sont dans pour avec chez sur au aux ont été était étaient cette ces nous vous votre pas
    peut être leur leurs après à ce qu'il d'une c'est`),
  linkingWords: wordSet(`
    le la les l' un une des du de d' à au aux en dans par pour sur sous avec sans chez entre et ou ni mais que qu'
    qui dont est sont ce cette ces son sa ses leur leurs votre vos selon`),
  openers: wordSet(`
    le la les l' un une des du de d' ce cet cette ces c' il ils elle elles on nous vous notre nos en dans par pour
    sur avec chez après avant au aux à si ensuite cependant ainsi mais enfin parmi lors aucun aucune tous toutes`),
  leadingAbbreviations: wordSet(
    'M MM cf vs mme c-à-d dr pr st ste fig réf ex p.ex c.-à-d env vol pp art chap tél subsp var',
  ),
  abbreviations: wordSet('al etc sp spp coll éd av apr max min sec hab janv févr avr juil sept oct nov déc no inc ltd'),
  numerals: 'un premier premiere,deux deuxieme,trois troisieme,quatre,cinq,six,sept,huit,neuf'
    .split(',')
    .map((names) => names.split(' ')),
  separable: new RegExp(
    [
      /^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu)['’ʼ](?!est-à-dire|on$(?<=l.on))/u,
      /(?:-t)?-(?:je|tu|ils?|elles?|on|nous|vous|ce|moi|en(?<=ez-en))$(?<!rendez-vous)/u,
      // French treebanks part `mg/kg` and `et/ou`.
      /(?<=\p{L})\/(?=\p{L})(?<![.:].*|II[ab].)/u,
      /-(?:là|ci)$(?<!(?:celui|celles?|ceux|par|de)-..)/u,
      // French sets no hyphen before a word or after one, so this is a dash.
      /^-(?=\p{L}[\p{L}'’])|-$(?<=\p{L}{6}-)/u,
    ]
      .map(({ source }) => source)
      .join('|'),
    'iu',
  ),
  spacedNumbers: true,
  contractions: new Map([
    ['du', [DE, LE]],
    ['des', [DE, LES]],
    ['au', [A, LE]],
    ['aux', [A, LES]],
  ]),
  hasEntities: false,
};
