/** A level that uses every key, including those the editor has no control for. */
export const ornateLevel = {
  version: 1,
  name: '<b>Ornate</b> & "odd"',
  moves: 9,
  colors: { red: 2.5, blue: 1, green: 1, cyan: 1 },
  seed: -4,
  reseed: true,
  stars: [10, 20, 30, 40],
  par: 3,
  rules: {
    preset: 'classic',
    shuffle: false,
    maxCascades: 7,
    effects: { spark: { symbol: '^', area: { cells: ['#.#', '.#.', '#.#'] } } },
    shapes: { five: null, square: { cells: ['##', '##'], priority: 15, reward: 'spark' } },
    combos: [{ pair: ['spark', 'bomb'], area: { rows: 3 } }],
    scoring: { blasted: 25 },
  },
  // biome-ignore lint/suspicious/noThenProperty: the file format's key
  refill: { queues: ['RGB', '', 'R^ I', 'C', 'B'], then: 'random', visible: 2 },
  board: ['_ ? I ? _', 'R^ ? ? ? *', '? X3 ? S ?', '? ? B- ? .', '? ? ? ? ?'],
  jelly: ['00000', '00000', '01000', '00900', '00000'],
  locks: ['00000', '01000', '00000', '00000', '00000'],
  goals: [{ type: 'jelly' }, { type: 'clear', color: 'white' }, { type: 'collect', color: 'cyan', count: 4 }],
  meta: { tags: ['a', 'b'], nested: { empty: null } },
};
