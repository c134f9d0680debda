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

/** A level with every modern key, and with blockers of its own. */
export const modernLevel = {
  name: 'Everything',
  moves: 25,
  colors: 5,
  rules: {
    preset: 'modern',
    doubleBombs: true,
    blockers: {
      egg: { symbol: 'E', place: 'loose', hitBy: ['beside'], color: 'blue' },
      fog: { place: 'cover', hitBy: ['beside'], hides: true },
    },
  },
  // biome-ignore lint/suspicious/noThenProperty: the file format's key
  refill: { queues: ['E', '', 'R(9) D2', '', '', ''], then: 'random' },
  board: ['? ?+ ? _ ? ?(9)', '? D2 ? _ H ?', 'M ? I _ ? N', '? ? ? _ E ?', '? X2 ? ? G^ ?', '? ? ? ? ? ?'],
  locks: ['000000', '000000', '000000', '001000', '000000', '000000'],
  covers: {
    ice: ['000000', '100010', '002000', '000000', '000000', '000000'],
    fog: ['000000', '000000', '000000', '000001', '000000', '000000'],
  },
  jelly: ['000000', '000000', '000000', '120000', '000000', '000000'],
  paint: ['000000', '000000', '010000', '000000', '000011', '000000'],
  sources: ['a1:c1', 'd5'],
  portals: ['a6-e1', 'c6-f1', 'b2-e4'],
  walls: ['a2-b2', 'c4-c5', 'c3-d3', 'e6-f6'],
  exits: ['e6', 'b6'],
  belts: [['a6:d6'], ['e2', 'e3', 'f5']],
  spawners: [
    { piece: 'I', at: ['b1', 'd5'], every: 5, min: 1, max: 2, total: 3 },
    { piece: 'E', at: ['c1'], share: 0.07 },
  ],
  goals: [
    { type: 'ingredients', count: 4 },
    { type: 'break', blocker: 'egg', count: 3 },
    { type: 'combo', pair: ['laser', 'bomb'], count: 1 },
  ],
};

/** A level with every key of the obstacles, some in forms that the editor never writes itself. */
export const obstacleLevel = {
  name: 'Obstacles',
  moves: 20,
  rules: {
    preset: 'powerups',
    catalogue: [
      'cupboard',
      'potion',
      'curtain',
      'chest',
      'mixer',
      'piggy',
      'hat',
      'sugar',
      'fence',
      'saucer',
      'mystery',
    ],
    blockers: {
      idol: {
        place: 'loose',
        hitBy: ['blast'],
        onHit: [{ fire: { seeks: 2, carries: 'saucer' } }],
        onBreak: [{ put: ['ice2', '?$', 'R(5)'], count: 'all', within: 1 }],
      },
    },
    combos: [{ pair: ['saucer', 'bomb'], area: { cells: ['.....', '.#.#.', '.....'], seeks: 1, carries: true } }],
  },
  board: [
    '? ?$ ? + ? ?',
    '? % idol2 ? ? ?',
    'hat ? ? _ ? mixer3',
    'cupboard cupboard ? ? potion potion',
    'cupboard cupboard ? ? piggy ?',
  ],
  covers: {
    ice: ['000000', '100000', '000000', '100000', '000000'],
    chest: ['000000', '200000', '000000', '000000', '000000'],
    sugar: ['002000', '001000', '000000', '000000', '000000'],
    curtain: ['000011', '000011', '000000', '000000', '000000'],
  },
  walls: ['b3-c3', 'c3-d3=fence2', 'c4-c5=fence'],
  groups: [
    { blocker: 'cupboard', at: 'a4:b5', layers: 10 },
    { blocker: 'potion', at: 'e4:f4', colors: ['red', 'blue', 'blue'] },
    { blocker: 'curtain', at: 'e1:f2', opensBy: { type: 'destroy', blocker: 'idol' } },
  ],
  spawners: [
    { piece: 'sugar2', every: 3 },
    { piece: '-', every: 9 },
  ],
  goals: [
    { type: 'destroy', blocker: 'cupboard' },
    { type: 'break', blocker: 'hat', count: 5 },
  ],
};
