export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f5f5f1; --card: #fff; --line: #e0e0d8; --ink: #1c2126; --soft: #5b646d; --link: #175f9c;
  --results: #fff1b8; --conclusions: #d3f0dd;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #14171a; --card: #1d2125; --line: #31373d; --ink: #e9ebed; --soft: #a2abb4; --link: #86bdf0;
    --results: #4b3f12; --conclusions: #1a4430;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
header { position: sticky; top: 0; z-index: 1; background: var(--card); border-bottom: 1px solid var(--line); }
header div, main { max-width: 58rem; margin: auto; padding: .7rem 1.25rem; }
header div { display: flex; flex-wrap: wrap; align-items: baseline; gap: .5rem 1rem; }
h1 { margin: 0; font-size: 1.25rem; }
output { flex: 1; color: var(--soft); white-space: nowrap; }
#search {
  width: 17rem; padding: .35rem .7rem; font: inherit; color: inherit;
  background: var(--page); border: 1px solid var(--line); border-radius: 6px;
}
.key, .details, .note { color: var(--soft); font-size: .85rem; }
.key mark { margin-right: .4rem; padding: .15em .5em; }
article {
  margin: 1rem 0; padding: 1.3rem 1.6rem; background: var(--card); border: 1px solid var(--line); border-radius: 10px;
  overflow-wrap: anywhere; content-visibility: auto; contain-intrinsic-size: auto 26rem;
}
h2 { margin: 0; font-size: 1.1rem; line-height: 1.35; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
.details { margin: .3rem 0 1rem; }
.note { margin: .6rem 0 0; font-style: italic; }
.passage { position: relative; margin: .55rem 0 0; padding-left: 7rem; color: var(--soft); font: 1rem/1.65 Charter, Georgia, serif; }
.passage::before {
  content: attr(data-section); position: absolute; left: 0; top: .35rem;
  font: 600 .68rem/1.4 system-ui, sans-serif; letter-spacing: .06em; text-transform: uppercase;
}
.finding { color: var(--ink); }
mark {
  padding: .08em .1em; color: var(--ink); background: var(--results); border-radius: 3px;
  -webkit-box-decoration-break: clone; box-decoration-break: clone; print-color-adjust: exact;
}
mark.conclusions { background: var(--conclusions); }
mark.doubtful { text-decoration: underline dotted var(--soft); text-underline-offset: .25em; }
.only .passage:not(.finding) { display: none; }
@media (max-width: 40rem) {
  article { padding: 1rem; }
  .passage { padding-left: 0; }
  .passage::before { position: static; display: block; }
}
@media print {
  body { background: none; }
  header { position: static; }
  header input, header label { display: none; }
  article { content-visibility: visible; break-inside: avoid; }
}
`;

export const SCRIPT = `
const [search, only, count] = ['search', 'only', 'count'].map((id) => document.getElementById(id));
const papers = [...document.querySelectorAll('article')];
const fold = (text) => text.normalize('NFD').replace(/\\p{M}/gu, '').toLowerCase();
const texts = new Map();
const textOf = (paper) => texts.get(paper) ?? texts.set(paper, fold(paper.textContent)).get(paper);

function show() {
  const words = fold(search.value).split(/\\s+/).filter(Boolean);
  for (const paper of papers) paper.hidden = !words.every((word) => textOf(paper).includes(word));
  const shown = papers.filter((paper) => !paper.hidden).length.toLocaleString('en');
  const total = papers.length.toLocaleString('en') + (papers.length === 1 ? ' paper' : ' papers');
  count.value = words.length > 0 ? shown + ' of ' + total : total;
  document.body.classList.toggle('only', only.checked);
}
search.addEventListener('input', show);
only.addEventListener('input', show);
show();
`;
