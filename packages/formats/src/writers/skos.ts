import type { Term, TermList } from '@bioterm/core';
import { DataFactory, Writer, type Quad_Object } from 'n3';
import { inChunks } from './chunks.js';
import { distinctTerms, otherForms, provenance } from './term-entries.js';

const { literal, namedNode } = DataFactory;

const SKOS = 'http://www.w3.org/2004/02/skos/core#';
const TYPE = namedNode('http://www.w3.org/1999/02/22-rdf-syntax-ns#type');
const SCHEME = namedNode('urn:bioterm:terms');

type Statement = [property: string, object: Quad_Object];

/** SKOS in Turtle: one concept a term, with mappings to the vocabulary that it was matched against. */
export async function* writeSkos(list: TermList): AsyncGenerator<Uint8Array> {
  let written = '';
  const sink = { write: (text: string) => (written += text) };
  const writer = new Writer(sink, { prefixes: { skos: SKOS }, end: false });
  const describe = (
    subject: typeof SCHEME | ReturnType<typeof namedNode>,
    type: string,
    statements: Statement[],
  ): string => {
    writer.addQuad(subject, TYPE, namedNode(SKOS + type));
    for (const [property, object] of statements) writer.addQuad(subject, namedNode(SKOS + property), object);
    return [written, (written = '')][0];
  };
  const opening = describe(SCHEME, 'ConceptScheme', [['note', literal(provenance(list), 'en')]]);
  const concept = (term: Term): string =>
    describe(namedNode(`urn:bioterm:term:${encodeURIComponent(term.id)}`), 'Concept', statementsOf(term));
  yield* inChunks(distinctTerms(list), concept, { opening });
  writer.end();
  yield Buffer.from(written);
}

function statementsOf(term: Term): Statement[] {
  const { language, match, relations = [], examples = [] } = term;
  return [
    ['inScheme', SCHEME],
    ['prefLabel', literal(term.term, language)],
    ...otherForms(term).map((text): Statement => ['altLabel', literal(text, language)]),
    ...(match?.id ? [mapping(match.status === 'known' ? 'exactMatch' : 'closeMatch', match.id)] : []),
    // Sharing sentences is too weak a tie to state as a mapping.
    ...relations.filter(({ type }) => type === 'parent').map(({ id }) => mapping('broadMatch', id)),
    ...examples.map(({ text, document }): Statement => ['example', literal(`${text} [${document}]`, language)]),
  ];
}

/** A link to a vocabulary's concept, or a note where its id gives no address. */
function mapping(property: string, id: string): Statement {
  const iri = id
    .replace(/^(?:mesh:)?(D\d{6}(?:\d{3})?|C\d{6}(?:\d{3})?)$/i, 'http://id.nlm.nih.gov/mesh/$1')
    .replace(/^([A-Za-z]+):(\d+)$/, 'http://purl.obolibrary.org/obo/$1_$2');
  const isAddress = /^(https?|urn):[^\s<>"{}|\\^`\p{Cc}]+$/u.test(iri);
  return isAddress ? [property, namedNode(iri)] : ['editorialNote', literal(`${property}: ${id}`)];
}
