import type { JSX } from 'preact';
import { SECTION_NAMES, SECTIONS } from '../view/sections.js';
import { number } from '../view/wording.js';
import type { TermDetail } from './term-detail.js';

export function SectionCounts({ counts }: { counts: TermDetail['countsBySection'] }): JSX.Element {
  const mentions = new Map(counts.map(({ section, frequency }) => [section, frequency]));
  const most = Math.max(...mentions.values());
  return (
    <section>
      <h3>Mentions by section</h3>
      <dl class="section-counts">
        {SECTIONS.filter((section) => section !== 'OTHER' || mentions.has(section)).map((section) => (
          <div key={section} data-section={section}>
            <dt>{SECTION_NAMES[section]}</dt>
            <dd>
              <span class="bar" style={{ '--share': (mentions.get(section) ?? 0) / most }} />
              {number(mentions.get(section) ?? 0)}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
