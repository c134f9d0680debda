/** Every mechanic at once, on few colours so that much happens. */
export const EVERYTHING = {
  rules: { preset: 'modern', doubleBombs: true },
  seed: 3,
  colors: 4,
  moves: 12,
  board: [
    '? ?     ?  _ ?  ?  ?(40)',
    '? ?^    ?+ _ ?  ?- ?',
    '? ?     ?  _ D2 ?  H',
    '? ?     ?  _ ?  ?  ?',
    '? ?     ?  _ ?  ?  ?',
    'N ?     ?  _ ?  ?  X2',
  ],
  covers: { ice: ['0000009', '0000000', '0000000', '0000020', '0000000', '0000000'] },
  paint: ['0000000', '1110000', '0000000', '0000000', '0000000', '0000000'],
  portals: ['c6-e1'],
  walls: ['a4-b4'],
  belts: [['e5:g5']],
  spawners: [{ piece: 'I', at: ['b1'], min: 1 }],
  goals: [{ type: 'ingredients', count: 99 }],
};
