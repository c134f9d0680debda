import { type Level, type LevelFile, parseLevel } from '@gemfall/core';
import { analyze } from '@gemfall/solver';

const MOST_FOR_OBSTACLES = 2;
const TURNS = 7;
const GAMES = 3000;

const OPEN_ROW = '? ? ? ? ? ? ? ? ?';
const boardWith = (group: string, mixer: string, key: string): string[] => [
  ...[OPEN_ROW, `? ${key} ? ? ? ? ? ${key} ?`, OPEN_ROW, OPEN_ROW, `? ? ? ? ${mixer} ? ? ? ?`, OPEN_ROW, OPEN_ROW],
  ...Array(2).fill(`${group} ${group} ? ? ? ? ? ? ?`),
];

/** Crates stand for the cupboard and the mixer, by the fences, and where the chests are. */
const CRATES: LevelFile = {
  rules: 'modern',
  moves: 30,
  board: boardWith('X3', 'X5', '?').with(5, '? ? X2 ? ? ? X2 X2 ?').with(8, 'X3 X3 ? ? ? ? X2 X2 X2'),
};

const OBSTACLES: LevelFile = {
  rules: {
    preset: 'modern',
    effects: { key: { symbol: '$', passive: true } },
    blockers: {
      cupboard: { place: 'fixed', hitBy: ['beside', 'blast'] },
      mixer: {
        place: 'fixed',
        hitBy: ['beside', 'blast'],
        patience: 3,
        onIdle: [{ put: ['D2', 'ice'], count: 2, within: 2 }],
      },
      chest: { place: 'cover', hides: true, opensBy: { type: 'fire', special: 'key' } },
      fence: { place: 'edge', hitBy: ['beside', 'blast'], stopsLasers: true },
    },
  },
  moves: 30,
  board: boardWith('cupboard', 'mixer5', '?$'),
  covers: { chest: [...Array(8).fill('000000000'), '000000222'] },
  walls: ['c5-c6=fence2', 'g5-g6=fence2', 'h5-h6=fence2', 'c6-d6=fence2'],
  groups: [{ blocker: 'cupboard', at: 'a8:b9', layers: 12 }],
};

async function microsPerMove(level: Level): Promise<number> {
  const start = process.cpuUsage();
  const { movesPlayed } = await analyze(level, { bot: 'random', games: GAMES, extraMoves: 0 });
  return process.cpuUsage(start).user / movesPlayed;
}

export async function benchObstacles(): Promise<void> {
  const [crates, obstacles] = [CRATES, OBSTACLES].map((file) => parseLevel(file));
  const ratios = [];
  for (let turn = 0; turn < TURNS; turn++)
    ratios.push((await microsPerMove(obstacles)) / (await microsPerMove(crates)));
  const median = ratios.sort((a, b) => a - b)[TURNS >> 1];
  console.log(
    `A random move on 9x9 with a group, edges, keys and a mixer costs ${median.toFixed(2)} times one with crates in ` +
      `their place (at most ${MOST_FOR_OBSTACLES}${median > MOST_FOR_OBSTACLES ? ', MISSED' : ''})`,
  );
}
