import { fold } from '@bioterm/text/words';
import { describe, expect, it } from 'vitest';
import { analyse } from './analyse.js';

describe('sentences', () => {
  it.each([
    ['We gave vitamin D.', 'Levels rose to 31 +/- 4 ng/mL.'],
    ['S. enterica subsp. enterica grew.', 'E. coli did not.'],
    ['Roy et al. [2011] saw no effect vs. placebo.'],
    ['It was shown by Roy et al.', 'We agree.'],
    ['Cells were washed for 5 min.', 'Lysates were kept at 4 °C.', 'Nothing grew.'],
    ['It was found by J. Smith at the U.S. Food and Drug Administration (see Fig. 2).'],
    ['It has two domains, A and B.', 'Domain B binds DNA.'],
    ['Growth stopped.', 'p53 was lost.', 'mRNA levels fell.', '30 mice died.'],
    ['Endogenous NO was low in C. pneumoniae-infected cells.'],
    ['Does it help?', 'We asked.', '"It does."', 'Nobody knew.'],
    ['1. Rats were fed.', '2. They grew.'],
    ['Smoking is common.4', 'However, it is falling.'],
    ['[Asthma in young children]', 'Forty children took part.'],
    ['the risk fell ( p = 0 . 05 ) .', 'no one died .'],
    ['M. Durand a reçu 5 mg env. par jour.', 'Il va mieux.'],
    ['Est-il utile ?', 'Nous le pensons (cf. tableau 2).'],
  ])('%s', async (...sentences) => {
    expect((await analyse(sentences.join(' '))).sentences).toEqual(sentences);
  });

  it('splits where the space after a full stop was lost', async () => {
    expect((await analyse('The risk fell.The cost rose.')).sentences).toEqual(['The risk fell.', 'The cost rose.']);
  });

  it.each(['\n', '\r\n', '\n\n'])('ends titles and list items at %j', async (lineBreak) => {
    const lines = [
      'Aspirin after stroke',
      'Patients were followed for a year, and were asked about these symptoms:',
      '- chest pain',
      '- shortness of breath',
      'Few had any.',
    ];
    expect((await analyse(lines.join(lineBreak))).sentences).toEqual(lines);
  });

  it('reads wrapped text like unwrapped text, at any width', async () => {
    const text =
      'We gave vitamin D to 120 adults with Crohn disease and to 40 with HIV infection, as Roy et al. did in 2011. ' +
      'Levels of IL-6 and C-reactive protein fell by 12 - 15% after anti-inflammatory treatment with Remicade. ' +
      'E. coli was found in 3 patients from New York vs. 9 from Paris (P = 0.04). The effect lasted.';
    const plain = await analyse(text);
    expect(plain.sentences).toHaveLength(4);
    for (let width = 30; width <= 120; width++) {
      const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?:(?<=[a-z])-|(?= |$))`, 'g'))!;
      const wrapped = await analyse(lines.join('\n'));
      expect(wrapped.tokens.map(fold)).toEqual(plain.tokens.map(fold));
      expect(wrapped.segment.tokenBounds).toEqual(plain.segment.tokenBounds);
      expect(wrapped.tags).toBe(plain.tags);
    }
  });

  it('makes no token of an inline heading, and lets no sentence cross a section', async () => {
    const inline = await analyse('METHODS: We fed rats RESULTS: They grew.');
    expect(inline.sentences).toEqual(['We fed rats', 'They grew.']);
    const sections = [
      { heading: 'Design', start: 0, end: 12 },
      { heading: 'Setting', start: 13, end: 21 },
    ];
    expect((await analyse({ text: 'Cohort study a clinic', sections })).sentences).toEqual([
      'Cohort study',
      'a clinic',
    ]);
  });

  it('keeps supplied sentences, tokens, tags and lemmas', async () => {
    const tokens = [
      { start: 13, end: 15, tag: 'X', lemma: 'interleukin' },
      { start: 15, end: 17 },
    ];
    const sentences = [
      { start: 0, end: 12 },
      { start: 13, end: 17, tokens },
    ];
    const found = await analyse({ text: 'No. It fell. IL-6', sentences });
    expect(found.sentences).toEqual(['No. It fell.', 'IL-6']);
    expect(found.tokens.slice(-2)).toEqual(['IL', '-6']);
    expect(found.annotated.sentences[1].tokens[0]).toEqual(tokens[0]);
  });
});

describe('tokens', () => {
  it.each([
    ['en', 'IL-6 rose in COVID-19.', 'IL-6|rose|in|COVID-19|.'],
    ['en', 'CD4+ T-cells (p<0.05)', 'CD4+|T-cells|(|p|<|0.05|)'],
    ['en', '5 µg/mL of a β-blocker, 1,200 times', '5|µg/mL|of|a|β-blocker|,|1,200|times'],
    ['en', '1,25(OH)2D3 and Ca(2+), [3H]thymidine', '1,25(OH)2D3|and|Ca(2+)|,|[3H]thymidine'],
    ['en', 'failure(HF) (n=12; 45%, -0.3)', 'failure|(|HF|)|(|n|=|12|;|45|%|,|-0.3|)'],
    ['en', "Crohn’s and Crohn's cannot, e.g., wait", "Crohn|’s|and|Crohn|'s|can|not|,|e.g.|,|wait"],
    ['en', 'See https://example.org/a?b=1.', 'See|https://example.org/a?b=1|.'],
    ['en', '__proto__ constructor İ 👩‍⚕️', '__proto__|constructor|İ|👩‍⚕️'],
    ['fr', "l'asthme et un asthme", "l'|asthme|et|un|asthme"],
    ['fr', 'L’arrêt d’urgence du 20 000e', 'L’|arrêt|d’|urgence|du|20|000e'],
    ['fr', "Y a-t-il aujourd'hui 20 000 cas à 2,5 mg/kg ?", "Y|a|-t-il|aujourd'hui|20 000|cas|à|2,5|mg|/|kg|?"],
  ])('%s: %s', async (language, text, tokens) => {
    expect((await analyse(text, { language })).tokens.join('|')).toBe(tokens);
  });

  it('gives one key, tag and lemma to both apostrophes, and to composed and decomposed accents', async () => {
    const plain = await analyse("L'arrêt d'urgence a été évité.");
    const typeset = await analyse('L’arrêt d’urgence a été évité.'.normalize('NFD'));
    expect(typeset.tokens.map(fold)).toEqual(plain.tokens.map(fold));
    expect([typeset.tags, typeset.lemmas]).toEqual([plain.tags, plain.lemmas]);
  });
});
