import { unknownName, type Section } from '@bioterm/core';

const singular = (name: string): string => name.toUpperCase().replace(/S$/, '');

/** The section that a user names, in any case, singular or plural. */
export function sectionNamed(name: string, choices: readonly Section[]): Section {
  const section = choices.find((choice) => singular(choice) === singular(name));
  if (section) return section;
  const names = choices.map((choice) => choice.toLowerCase());
  throw unknownName('section', name, names);
}
