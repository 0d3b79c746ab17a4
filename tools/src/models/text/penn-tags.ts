import type { Document, Tag, Token } from '@bioterm/core';
import { fold } from '@bioterm/text/words';

// GENIA, CRAFT and EWT each turn Penn tags into universal ones in their own way. This is one way for all three.

const BY_PENN_TAG = new Map(
  Object.entries({
    ADJ: 'JJ JJR JJS AFX',
    ADP: 'IN RP',
    ADV: 'RB RBR RBS WRB',
    AUX: 'MD',
    CCONJ: 'CC',
    DET: 'DT PDT',
    INTJ: 'UH',
    NOUN: 'NN NNS',
    NUM: 'CD',
    PART: 'TO POS',
    PRON: 'PRP PRP$ WP WP$ WDT EX',
    PROPN: 'NNP NNPS',
    SYM: 'SYM $',
    VERB: 'VB VBD VBG VBN VBP VBZ',
    X: 'FW LS ADD GW XX',
  }).flatMap(([tag, penn]) => penn.split(' ').map((name) => [name, tag as Tag])),
);

const SIGN = /^(?:[=<>+±×~≤≥]|\+\/-|[<>]\/?=|-+>)$/;
const BE = /^(?:be|am|is|are|was|were|been|being|'s|'re|'m)$/;
const HAVE = /^(?:have|has|had|having|'ve|'d)$/;
const DO = /^(?:do|does|did)$/;
const ALWAYS_SUBORDINATES = /^(?:that|although|though|whether|if|whereas|while|whilst|unless|albeit|once|so)$/;
const MAY_SUBORDINATE = /^(?:as|since|because|after|before|until)$/;

/** Gives a treebank's tokens the universal tags that their Penn tags and neighbours imply. */
export function retag(document: Document): Document {
  const sentences = document.sentences?.map(({ tokens = [], ...span }) => {
    const words = tokens.map(({ start, end }) => fold(document.text.slice(start, end)));
    const retagged = tokens.map(({ start, end, treebankTag, parts }, index): Token => {
      return { start, end, treebankTag, tag: parts ? undefined : universalTag(index, words, tokens) };
    });
    return { ...span, tokens: retagged };
  });
  return { ...document, sentences };
}

function universalTag(index: number, words: readonly string[], tokens: readonly Token[]): Tag {
  const word = words[index];
  const tag = BY_PENN_TAG.get(tokens[index].treebankTag ?? '') ?? 'PUNCT';
  const ahead = tokens
    .slice(index + 1, index + 12)
    .map(({ treebankTag }) => `${treebankTag} `)
    .join('');
  if (SIGN.test(word)) return 'SYM';
  if (word === 'to') return /^(?:(?:RB.?|``|-LRB-|LS|-RRB-|CC) )*VB /.test(ahead) ? 'PART' : 'ADP';
  if (word === 'due' && words[index + 1] === 'to') return 'ADJ';
  if (tag === 'VERB') {
    if (BE.test(word)) return words.slice(Math.max(0, index - 2), index).includes('there') ? 'VERB' : 'AUX';
    if (HAVE.test(word) && /^(?:(?:RB.?|,|PRP|CC) |DT (?=VBN (?!NN|JJ)))*VB[ND] /.test(ahead)) return 'AUX';
    if (DO.test(word) && (/^(?:not|n't)$/.test(words[index + 1]) || /^(?:(?:RB|PRP|DT|JJ|NN.*?) )*VB /.test(ahead)))
      return 'AUX';
  }
  if (tag === 'ADP') {
    const clause = /^(?:RB )?VB[ND] (?!NN|JJ)|^(?:(?:DT|JJ.?|NN\w*|PRP.?|EX|CD|RB|HYPH) )+(?:VB[DPZ]|MD) /.test(ahead);
    if (word === 'because') return words[index + 1] === 'of' ? 'ADP' : 'SCONJ';
    if (ALWAYS_SUBORDINATES.test(word) || (MAY_SUBORDINATE.test(word) && clause)) return 'SCONJ';
  }

  return tag;
}
