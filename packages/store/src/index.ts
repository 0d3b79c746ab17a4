export type { Analyses, StoredAnalysis } from './analyses.js';
export type { Curation, Decision, VocabularySummary, WrittenForm } from './curation.js';
export type { DocumentFilter, Documents, StoredDocument } from './documents.js';
export type { Changes, IdentityRule, Intake } from './intake.js';
export { Store, type StoredCorpus } from './store.js';
