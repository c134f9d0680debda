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

/** Every kind of obstacle at once, with a row that no skin knows. */
export const OBSTACLES = {
  rules: {
    preset: 'powerups',
    catalogue: [
      'cupboard',
      'potion',
      'curtain',
      'chest',
      'mixer',
      'hat',
      'bobber',
      'gum',
      'popcorn',
      'sugar',
      'fence',
      'saucer',
    ],
    blockers: { idol: { place: 'fixed', hitBy: ['blast'], onBreak: [{ put: ['ice2', 'sugar'], count: 2 }] } },
  },
  seed: 1,
  colors: 4,
  moves: 30,
  board: [
    '?        ?        ?      ?$ ?       ?      ?',
    '?        %        ?      ?  ?       ?      ?',
    '?        ?        ?      ?  +       ?      ?',
    'hat      ?        ?      ?  ?       ?      bobber',
    'cupboard cupboard gum    ?  popcorn potion potion',
    'cupboard cupboard mixer5 ?  idol    potion potion',
  ],
  covers: {
    ice: ['0000000', '0000000', '0010000', '0000000', '0000000', '0000000'],
    lock: ['0000000', '0000000', '0020000', '0000000', '0000000', '0000000'],
    sugar: ['0020000', '0000000', '0000000', '0000000', '0000000', '0000000'],
    chest: ['0000000', '0000000', '0000000', '0000000', '0000000', '0001000'],
    curtain: ['0000011', '0000000', '0000000', '0000000', '0000000', '0000000'],
  },
  walls: ['d4-e4=fence2'],
  groups: [
    { blocker: 'cupboard', at: 'a5:b6', layers: 3 },
    { blocker: 'potion', at: 'f5:g6', colors: ['red', 'blue', 'blue', 'green'] },
    { blocker: 'curtain', at: 'f1:g1', layers: 6, opensBy: { type: 'collect', color: 'red' } },
  ],
  goals: [{ type: 'break', blocker: 'hat', count: 99 }],
};
