// Levels of the kinds that commercial games have: nine by nine, on few colours, with the modern rules.
import type { LevelFile } from '@gemfall/core';

const level = (name: string, board: string, more: Omit<LevelFile, 'board'>): LevelFile => ({
  name,
  rules: 'modern',
  moves: 25,
  colors: 5,
  board: board.trim().split(/\s*\n\s*/),
  ...more,
});

const rows = (count: number, row: string): string[] => Array(count).fill(row);

export const REAL_LEVELS: readonly LevelFile[] = [
  level(
    'Crates over jelly',
    `_  ?  ?  ?  ?  ?  ?  ?  _
     ?  ?  ?  ?  ?  ?  ?  ?  ?
     ?  ?  ?  ?  ?  ?  ?  ?  ?
     ?  ?  ?  ?  ?  ?  ?  ?  ?
     X  X  ?  ?  ?  ?  ?  X  X
     X2 X2 X  X  X  X  X  X2 X2
     X3 X2 X2 X2 _  X2 X2 X2 X3
     X3 X3 X2 X2 X2 X2 X2 X3 X3
     _  X3 X3 X3 X3 X3 X3 X3 _`,
    { colors: 4, jelly: [...rows(7, '000000000'), '222222222', '022222220'], goals: [{ type: 'jelly' }] },
  ),
  level(
    'Wings fed by slides',
    `_ _ ? ? ? ? ? _ _
     _ ? ? ? ? ? ? ? _
     ? ? ? ? ? ? ? ? ?
     ? ? ? ? S ? ? ? ?
     ? ? ? ? ? ? ? ? ?
     ? ? S ? ? ? S ? ?
     ? ? ? ? ? ? ? ? ?
     ? ? ? ? ? ? ? ? ?
     ? ? ? _ _ _ ? ? ?`,
    {
      sources: ['c1:g1'],
      jelly: [...rows(6, '000000000'), ...rows(2, '221111122'), '222000222'],
      goals: [{ type: 'jelly' }],
    },
  ),
  level('Two towers', rows(9, '? ? ? ? _ ? ? ? ?').join('\n'), {
    colors: 4,
    portals: ['a9-f1', 'b9-g1', 'c9-h1', 'd9-i1'],
    locks: [...rows(6, '000000000'), '000001111', ...rows(2, '000000000')],
    spawners: [{ piece: 'I', min: 1, max: 2 }],
    goals: [{ type: 'ingredients', count: 3 }],
  }),
  level(
    'Barrels and moss',
    `? ? ? ? ? ? ? ? ?
     ? ? ? ? ? ? ? ? ?
     ? ? ? ? ? ? ? ? ?
     _ ? ? ? ? ? ? ? _
     _ _ ? ? ? ? ? _ _
     ? ? ? ? ? ? ? ? ?
     ? D ? D ? D ? D ?
     M ? ? ? ? ? ? ? M
     M M M ? ? ? M M M`,
    {
      spawners: [{ piece: 'D', at: ['b1', 'e1', 'h1'], share: 0.2, max: 8 }],
      goals: [{ type: 'break', blocker: 'barrel', count: 20 }],
    },
  ),
  level(
    'Crossed floors',
    [
      ...rows(4, '? ? ? ? ? ? ? ? ?'),
      '_ _ _ X2 X2 X2 _ _ _',
      ...rows(3, '? ? ? ? ? ? ? ? ?'),
      'X X ? ? ? ? ? X X',
    ].join('\n'),
    {
      portals: ['a4-i6', 'b4-h6', 'h4-b6', 'i4-a6'],
      spawners: [{ piece: '?+', every: 4, max: 2 }],
      goals: [
        { type: 'break', blocker: 'crate' },
        { type: 'collect', color: 'red', count: 50 },
      ],
    },
  ),
  level('An order', ['_ ? ? ? _ ? ? ? _', ...rows(7, '? ? ? ? ? ? ? ? ?'), '_ _ ? ? ? ? ? _ _'].join('\n'), {
    colors: { blue: 1, green: 1, purple: 1, orange: 1 },
    locks: [...rows(5, '000000000'), '110010011', ...rows(3, '000000000')],
    goals: [
      { type: 'collect', color: 'blue', count: 150 },
      { type: 'collect', color: 'green', count: 150 },
    ],
  }),
];
