import { BiotermError, type VocabularyLabel } from '@bioterm/core';
import { languageOf } from '../documents/fields.js';
import type { Source } from '../input/source.js';
import { all } from '../xml/element.js';
import { textAt } from '../xml/text-of.js';
import { readElements } from '../xml/read-elements.js';
import { addConcept } from './concept.js';

const LAYOUT = {
  records: ['DescriptorRecord', 'SupplementalRecord', 'QualifierRecord'],
  // prettier-ignore
  unread: [
    'AllowableQualifiersList', 'ThesaurusIDlist', 'DateCreated', 'DateRevised', 'DateEstablished', 'ScopeNote',
    'ConceptRelationList', 'PharmacologicalActionList', 'PreviousIndexingList', 'TreeNumberList', 'SourceList',
  ],
};

/** MeSH descriptors, supplementary concepts and qualifiers in NLM's XML. */
export async function read(source: Source): Promise<VocabularyLabel[]> {
  const language = languageOf(/LanguageCode\s*=\s*["'](\w+)/.exec(source.head)?.[1]);
  const labels: VocabularyLabel[] = [];
  for await (const record of readElements(source, LAYOUT)) {
    if ('fault' in record) throw new BiotermError('INPUT', `${record.place}: ${record.fault}. Download it again.`);
    const { element } = record;
    const kind = element.name === 'SupplementalRecord' ? element.name : element.name.replace('Record', '');
    const name = textAt(element, `${kind}Name`, 'String');
    // A translation's heading ends with the English one: `Insuffisance cardiaque[Heart Failure]`.
    const heading = language && language !== 'en' ? name.replace(/(?<=.)\[[^[\]]*\]$/, '') : name;
    const terms = all(element, 'ConceptList', 'Concept', 'TermList', 'Term').map((term) => textAt(term, 'String'));
    // A translation holds English terms too, so its labels claim no language.
    addConcept(labels, textAt(element, `${kind}UI`), [heading, ...terms], language === 'en' ? language : undefined);
  }
  return labels;
}
