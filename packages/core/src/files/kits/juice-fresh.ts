import type { LevelFormat } from '../format.js';
import { type Header, numbersOf } from './line-file.js';
import { lineFormat } from './line-kit.js';
import { collectMode, ingredientMode, isOnly, jellyMode, type Mode, scoreMode } from './line-modes.js';

const cageMode: Mode = {
  read({ CAGE: [strength = 1] = [] }, warn) {
    if (strength > 1)
      warn(`CAGE: a cage takes ${strength} linked pieces in the kit, and here is a lock that one match opens`);
    return { goals: [{ type: 'break', blocker: 'lock' }] };
  },
  write: (goals, _, old) => (isOnly(goals, 'break') ? { CAGE: old.CAGE ?? [1] } : undefined),
};

/** The kit starts with all its bombs on the board. Here they come in with the first gems that fall. */
const bombMode: Mode = {
  read(header) {
    const [count, moves] = numbersOf(header, 'BOMBS', 2);
    return { goals: [{ type: 'defuse', count }], spawners: [{ piece: `?(${moves})`, min: count, total: count }] };
  },
  write(goals, { spawners }): Header | undefined {
    const moves = Number(/\d+/.exec(spawners?.[0]?.piece ?? ''));
    return isOnly(goals, 'defuse') && moves ? { BOMBS: [goals[0].count as number, moves] } : undefined;
  },
};

export const juiceFresh: LevelFormat = lineFormat({
  name: 'juice-fresh',
  lines: [
    'MODE',
    'SIZE',
    'LIMIT',
    'COLOR LIMIT',
    'STARS',
    'COLLECT COUNT',
    'COLLECT ITEMS',
    'CAGE',
    'BOMBS',
    'GETSTARS',
  ],
  modes: [scoreMode('GETSTARS'), ingredientMode([0]), collectMode(0), jellyMode, cageMode, bombMode],
  floors: { 1: 0, 2: 1, 6: 2 },
  obstacles: { 3: 'lock', 4: 'X', 5: 'X2', 7: 'S', 8: 'M' },
});
