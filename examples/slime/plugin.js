/** @type {import('@gemfall/core').Plugin} */
export default {
  name: 'slime',
  blockers: {
    slime: { symbol: 'L', place: 'loose', hitBy: ['beside', 'blast'], color: 'green', spreads: 'slime' },
  },
};
