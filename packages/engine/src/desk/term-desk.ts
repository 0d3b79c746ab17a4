import { buffer } from 'node:stream/consumers';
import { unknownName, type Example, type Registry, type Relation, type Term } from '@bioterm/core';
import { termWriters } from '@bioterm/formats';
import { checkReference, countsBySection, countsByYear, examplesOf } from '@bioterm/terms';
import type { Formula, TermRanking } from '@bioterm/terms';
import { formulaOf, listCounted } from '../terms/list-terms.js';
import type { TermCursor, TermPage, TermQuery } from './term-query.js';
import type { View } from './view.js';
import type { Views } from './views.js';

/** One answer for each id: undefined for a term that the scope lacks. */
type Each<Answer> = Promise<(Answer | undefined)[]>;

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** Answers questions about ranked terms. Details are asked for many terms at once, by their ids. */
export class TermDesk {
  constructor(
    private readonly views: Views,
    private readonly registry: Registry,
  ) {}

  /** The languages' lists are read as one, end to end. */
  async page(query: TermQuery, first: number, after?: TermCursor): Promise<TermPage> {
    const formula = this.formulaOf(query);
    const rankings = (await this.views.of(query)).map((view) => view.ranking(formula, query));
    const counts = rankings.map((ranking) => ranking.counts);
    const offset = after ? placeAfter(after, rankings) : 0;
    const terms = rankings.flatMap((ranking, at) => {
      const from = offset - sum(rankings.slice(0, at).map(({ size }) => size));
      return ranking.page(Math.max(from, 0), Math.max(from + first, 0));
    });
    return {
      measure: formula.text,
      documentCount: sum(counts.map(({ documentCount }) => documentCount)),
      languages: counts.map(({ language }) => language),
      tokenCount: sum(counts.map(({ tokenCount }) => tokenCount)),
      againstTokenCount: query.against && sum(counts.map(({ referenceTokenCount }) => referenceTokenCount)),
      totalCount: sum(rankings.map(({ size }) => size)),
      offset,
      terms,
      leftOut: (await this.views.analysisOf(query.source)).leftOut,
    };
  }

  /** The term with this id or written form. */
  async find(query: TermQuery, idOrText: string): Promise<Term | undefined> {
    const formula = this.formulaOf(query);
    const views = await this.views.of(query);
    const view = views.find(({ counts }) => counts.find(idOrText) !== undefined);
    return (
      view?.ranking(formula, query).find(idOrText) ?? view?.ranking(formula, { ...query, only: 'all' }).find(idOrText)
    );
  }

  scores(query: TermQuery, ids: readonly string[]): Each<number> {
    const formula = this.formulaOf(query);
    return this.each(query, ids, ({ scorer }, term) => scorer.scores(formula)[term]);
  }

  relations(query: TermQuery, ids: readonly string[]): Each<Relation[]> {
    return this.each(query, ids, ({ links }, term) => (links && !links.has(term) ? links.relationsOf(term) : []));
  }

  examples(query: TermQuery, ids: readonly string[], count: number): Each<Example[]> {
    return this.each(query, ids, ({ counts }, term) => examplesOf(counts.mentionsOf(term), count));
  }

  /** In the scope's sections, through all years. */
  countsByYear({ source, scope }: TermQuery, ids: readonly string[]): Each<ReturnType<typeof countsByYear>> {
    const allYears = { source, scope: { sections: scope?.sections } };
    return this.each(allYears, ids, ({ counts }, term) => countsByYear(counts.mentionsOf(term)));
  }

  /** In the scope's years, through all sections. */
  countsBySection({ source, scope }: TermQuery, ids: readonly string[]): Each<ReturnType<typeof countsBySection>> {
    const allSections = { source, scope: { ...scope, sections: undefined } };
    return this.each(allSections, ids, ({ counts }, term) => countsBySection(counts.mentionsOf(term)));
  }

  /** The first terms of each language, as `bioterm terms` writes them, in base64. */
  async file(query: TermQuery, format: string, top: number): Promise<string> {
    if (!Object.hasOwn(termWriters, format)) throw unknownName('format', format, Object.keys(termWriters));
    const { source, scope, ...options } = query;
    const languages = (await this.views.of(query)).map(({ counts }) => counts);
    const { corpus } = await this.views.analysisOf(source);
    const settings = { ...options, ...scope, top, corpus };
    const list = listCounted(languages, this.formulaOf(query), this.registry, settings);
    return (await buffer(termWriters[format as keyof typeof termWriters](list))).toString('base64');
  }

  private formulaOf({ source, measure, against }: TermQuery): Formula {
    const formula = formulaOf(
      { measure, against, preset: 'corpus' in source ? undefined : source.preset },
      this.registry,
    );
    checkReference(formula, against !== undefined);
    return formula;
  }

  private async each<Answer>(
    query: TermQuery,
    ids: readonly string[],
    answer: (view: View, term: number) => Answer,
  ): Each<Answer> {
    const views = await this.views.of(query);
    return ids.map((id) => {
      const found = locate(id, views);
      return found && answer(views[found.at], found.term);
    });
  }
}

/** An id starts with its language. */
function locate(id: string, lists: readonly Pick<View, 'counts'>[]): { at: number; term: number } | undefined {
  const at = lists.findIndex(({ counts }) => id.startsWith(`${counts.language}-`));
  const term = lists[at]?.counts.find(id);
  return term === undefined ? undefined : { at, term };
}

/** Goes by the term, so that no other is missed or repeated when decisions have shortened the list meanwhile. */
function placeAfter({ id, offset }: TermCursor, rankings: TermRanking[]): number {
  const found = locate(id, rankings);
  if (!found) return offset;
  const ranking = rankings[found.at];
  const before = ranking.countBefore(found.term);
  const isListed = ranking.slice(before, before + 1)[0] === found.term;
  return sum(rankings.slice(0, found.at).map(({ size }) => size)) + before + Number(isListed);
}
