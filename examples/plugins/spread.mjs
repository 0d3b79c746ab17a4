// A plugin of plain objects, which needs no import. Try:
//   bioterm terms examples/asthma.jsonl --plugin examples/plugins/spread.mjs --measure 'nested(log-count:median)'
export default {
  name: 'spread',
  weightings: [
    {
      name: 'log-count',
      description: 'Grows slowly with the count in a document',
      weigh: (term, document) => 1 + Math.log(document.count),
    },
  ],
  merges: [
    {
      name: 'median',
      description: 'The middle weight',
      // The weights come in ascending order.
      merge: (weights) => (weights[(weights.length - 1) >> 1] + weights[weights.length >> 1]) / 2,
    },
  ],
};
