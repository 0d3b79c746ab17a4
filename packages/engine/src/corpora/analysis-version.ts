import type { StoredCorpus } from '@bioterm/store';
import { installationDigest } from '../installation-digest.js';
import type { ModelFile } from '../model-file.js';

/** Names all that a corpus's stored analysis depends on. */
export function analysisVersion({ language }: StoredCorpus, sectionModel: ModelFile | undefined): string {
  return `${installationDigest()}/${language ?? 'detected'}/${sectionModel?.id ?? 'default'}`;
}
