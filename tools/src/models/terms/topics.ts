import type { Document } from '@bioterm/core';
import { readCorpus } from '../../data.js';

/** A small corpus on one subject, as a user's export is. The labelled candidates were drawn from these. */
export interface Topic {
  name: string;
  part: 'train' | 'dev';
  documents: Document[];
}

const ABSTRACTS = 'sections/unstructured.jsonl.gz';
const MEDQUAD = 'terms/corpora/medquad-en.jsonl.gz';
const RESUMES = 'terms/corpora/medline-abstracts-fr.jsonl.gz';
const CASES = 'terms/corpora/case-reports-fr.jsonl.gz';

/** The test set is on heart failure, so no text on it is labelled. */
const HEART_FAILURE =
  /(?:heart|cardiac|ventricular) failure|\bC?HF|insuffisan\S+ (?:cardiaque|ventriculaire)|décompensation cardiaque/i;

/** Name, part, source, what a text must mention twice, and the most characters to take. */
const TOPICS: Record<string, [string, Topic['part'], string, RegExp, number][]> = {
  en: [
    ['kidney', 'dev', ABSTRACTS, /renal|kidney|dialysis/gi, 300_000],
    ['stroke', 'dev', ABSTRACTS, /stroke|cerebral|aneurysm/gi, 300_000],
    ['coronary', 'train', ABSTRACTS, /coronary|myocardial|atrial|ventricular/gi, 300_000],
    ['hypertension', 'train', ABSTRACTS, /hypertensi/gi, 300_000],
    ['trials', 'train', ABSTRACTS, /randomi[sz]ed|placebo|cohort|hazard ratio/gi, 300_000],
    ['diabetes', 'train', ABSTRACTS, /diabet|insulin/gi, 300_000],
    ['lungs', 'train', ABSTRACTS, /asthma|pulmonary|COPD/gi, 300_000],
    ['cancer', 'train', ABSTRACTS, /carcinoma|chemotherapy/gi, 300_000],
    ['signalling', 'train', ABSTRACTS, /transcription|kinase|lymphocyte|cytokine/gi, 600_000],
    ['care', 'train', ABSTRACTS, /nurs|hospitali[sz]|depressi|quality of life/gi, 300_000],
    ['consumers', 'train', MEDQUAD, /doctor|test/gi, 300_000],
    ['any', 'train', ABSTRACTS, /the/gi, 2_000_000],
  ],
  fr: [
    ['kidney', 'dev', RESUMES, /rénal|dialys|urinaire/gi, 200_000],
    ['brain', 'dev', RESUMES, /cérébra|neurolog/gi, 200_000],
    ['vessels', 'train', RESUMES, /cardi|coronar|artéri|ventricul|hypertension/gi, 300_000],
    ['cancer', 'train', RESUMES, /cancer|tumeur|chimioth/gi, 300_000],
    ['infection', 'train', RESUMES, /infection|virus|vaccin/gi, 200_000],
    ['cells', 'train', RESUMES, /cellul|protéine|gène|récepteur/gi, 300_000],
    ['studies', 'train', RESUMES, /patients/gi, 300_000],
    ['heart cases', 'train', CASES, /cardi|coronar|artéri|ventricul/gi, 200_000],
    ['cases', 'train', CASES, /patient/gi, 200_000],
    ['any', 'train', RESUMES, /de/gi, 1_200_000],
  ],
};

/** No document is in two topics. */
export async function readTopics(data: string, language: string): Promise<Topic[]> {
  const sources = new Map<string, Set<Document>>();
  const topics: Topic[] = [];
  for (const [name, part, file, subject, most] of TOPICS[language]) {
    const unused = sources.get(file) ?? new Set(await readCorpus(data, file));
    sources.set(file, unused);
    const documents: Document[] = [];
    let characters = 0;
    // By id, which is a hash, so that a topic draws on all of its source.
    for (const document of [...unused].sort((a, b) => (a.id < b.id ? -1 : 1))) {
      const { title = '', text } = document;
      if (characters > most) break;
      if ((text.match(subject)?.length ?? 0) < 2 || HEART_FAILURE.test(`${title} ${text}`)) continue;
      unused.delete(document);
      documents.push(document);
      characters += text.length;
    }
    topics.push({ name, part, documents });
  }
  return topics;
}
