import { createBioterm } from '@bioterm/engine';
import { expect, it } from 'vitest';
import { fieldNotes, TRIAL } from '../../sections/test/abstracts.js';

it('labels with the bytes of a trained model, and then with the default again', async () => {
  const bioterm = createBioterm();
  const { bytes } = await bioterm.trainSections(fieldNotes(20));
  const before = await bioterm.sections([TRIAL.join(' ')]);
  const [{ sentences }] = await bioterm.sections(fieldNotes(1, 40), { model: bytes, ignoreHeadings: true });
  expect(sentences.map(({ section }) => section)).toEqual(['CONCLUSIONS', 'METHODS', 'RESULTS']);
  expect(await bioterm.sections([TRIAL.join(' ')])).toEqual(before);
});

it('gives the same on one thread and on two', async () => {
  const texts = Array.from({ length: 32_000 }, (_, n) => TRIAL.toSpliced(n % TRIAL.length, 1).join(' '));
  const label = async (threads: number) => JSON.stringify(await createBioterm({ threads }).sections(texts));
  expect((await label(2)) === (await label(1))).toBe(true);
}, 60_000);
