import type { JSX } from 'preact';
import { SECTION_NAMES, type Section } from '../view/sections.js';

export function SectionLabel({ section }: { section: Section }): JSX.Element {
  return (
    <span class="section-label" data-section={section}>
      {SECTION_NAMES[section]}
    </span>
  );
}
