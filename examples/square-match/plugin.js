/** @type {import('@gemfall/core').Plugin} */
export default {
  name: 'square-match',
  shapes: {
    // Above a run of four (10), below two crossing runs (20).
    square: { cells: ['##', '##'], priority: 15, reward: 'star' },
  },
  effects: {
    star: {
      symbol: '%',
      area: { cells: ['#...#', '.#.#.', '..#..', '.#.#.', '#...#'] },
    },
  },
  combos: [
    { pair: ['star', 'star'], area: { cells: ['..#..', '.###.', '#####', '.###.', '..#..'] } },
    { pair: ['star', 'laser'], area: { rows: 1, columns: 1, cells: ['###', '###', '###'] } },
  ],
};
