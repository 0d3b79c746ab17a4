import { BiotermError, SECTIONS, type Scope } from '@bioterm/core';
import { sectionNamed } from '../sections/section-named.js';
import type { TextScope } from './options.js';

export function scopeOf({ sections, fromYear, toYear }: TextScope): Scope {
  if (fromYear !== undefined && toYear !== undefined && fromYear > toYear) {
    throw new BiotermError('USAGE', `The years ${fromYear}-${toYear} run backwards. Give the earlier one first.`);
  }
  return { sections: sections?.map((name) => sectionNamed(name, SECTIONS)), fromYear, toYear };
}
