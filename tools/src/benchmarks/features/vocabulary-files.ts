type Render = (labels: string[]) => string;

const SKOS = 'http://www.w3.org/2004/02/skos/core#';

function concepts(concept: (label: string, id: string) => string, opening = '', closing = ''): Render {
  return (labels) => opening + labels.map((label, at) => concept(label, `${1_000_000 + at}`)).join('') + closing;
}

/** A vocabulary in each format, from labels that need no escaping. */
export const VOCABULARY_FILES: Record<string, Render> = {
  'MeSH XML': concepts(
    (label, id) =>
      `<DescriptorRecord><DescriptorUI>D${id}</DescriptorUI><DescriptorName><String>${label}</String></DescriptorName></DescriptorRecord>\n`,
    '<DescriptorRecordSet>\n',
    '</DescriptorRecordSet>\n',
  ),
  'MeSH ASCII': concepts((label, id) => `*NEWRECORD\nMH = ${label}\nUI = D${id}\n\n`),
  OBO: concepts((label, id) => `[Term]\nid: X:${id}\nname: ${label}\n\n`),
  'OBO JSON': (labels) => JSON.stringify({ graphs: [{ nodes: labels.map((lbl, id) => ({ id, lbl })) }] }),
  Turtle: concepts((label, id) => `<urn:x:${id}> skos:prefLabel "${label}" .\n`, `@prefix skos: <${SKOS}> .\n`),
  'RDF/XML': concepts(
    (label, id) => `<skos:Concept rdf:about="urn:x:${id}"><skos:prefLabel>${label}</skos:prefLabel></skos:Concept>\n`,
    `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:skos="${SKOS}">\n`,
    '</rdf:RDF>\n',
  ),
  MRCONSO: concepts((label, id) => `C${id}|ENG|P|L1|PF|S1|Y|A1||||MSH|MH|D1|${label}|0|N||\n`),
  'a table of terms': concepts((label, id) => `X:${id}\t${label}\n`, 'id\tterm\n'),
  'a list of terms': concepts((label) => `${label}\n`),
};
