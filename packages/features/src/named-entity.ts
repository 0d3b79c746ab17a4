import type { DocumentView, Feature } from '@bioterm/core';
import { onceForEach } from './once-for-each.js';

const MOST_MENTIONS = 3;

const keyOf = ({ text }: { text: string }): string => text.toLowerCase().replace(/[\s\p{Pd}]+/gu, '');

const titleEntities = onceForEach(({ title }: DocumentView) => new Set(title.flatMap((s) => s.entities.map(keyOf))));

/** Lin et al.'s f_bNE and f_NE. Their formula for f_bNE is inverted; this follows their prose. */
export const namedEntity: Feature = {
  name: 'named-entity',
  description: 'Whether, and how often, the sentence names an entity of the title',
  needs: ['entities'],
  extract({ entities, document }, emit) {
    const inTitle = titleEntities(document);
    const mentions = entities.filter((entity) => inTitle.has(keyOf(entity))).length;
    if (mentions > 0) emit('shared');
    emit(Math.min(mentions, MOST_MENTIONS));
  },
};
