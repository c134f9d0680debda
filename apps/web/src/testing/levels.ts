/** Won by WINNING_MOVES, which is also its par. */
export const TINY = {
  name: 'Tiny',
  moves: 3,
  par: 2,
  rules: 'plain',
  refill: 'none',
  board: ['G G Y G Y Y', 'R R B R B B'],
  goals: [{ type: 'clear' }],
};
export const WINNING_MOVES = ['c1-d1', 'c2-d2'];

/** Every kind of cell, and a goal too far off for any search to settle. */
export const BUSY = {
  name: 'Busy',
  seed: 11,
  colors: 5,
  board: [
    '_ ? ? ? I ? ? ? _',
    '? ? ? ? ? ? ? ? ?',
    '? ? R- ? ? ? * ? ?',
    '? ? ? ? S ? ? ? ?',
    '? X2 ? ? ? ? ? X ?',
    '? ? ? B+ G| ? ? ? ?',
    '? ? ? ? _ ? ? ? ?',
    '? ? ? ? ? ? ? Y ?',
    '? ? ? ? ? ? ? ? ?',
  ],
  jelly: [...Array(8).fill('000000000'), '112232211'],
  locks: [...Array(7).fill('000000000'), '000000010', '000000000'],
  goals: [{ type: 'collect', color: 'red', count: 5000 }],
};
