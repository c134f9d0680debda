import { createGame, type LevelFile, parseLevel } from '@gemfall/core';
import { analyze, hint } from '@gemfall/solver';
import { rounded, square, timed } from './measure.js';

/** Nodes a decision, and games of each level. */
const BUDGETS = [
  [30, 1000],
  [100, 1000],
  [1000, 300],
  [10_000, 100],
];
const rows = (count: number, row: string): string[] => Array(count).fill(row);
/** So many that nearly every game is won. */
const moves = 60;

const PLAIN = square(8, { rules: 'plain', moves: 20 });
const HINTED_GAMES = 500;
const HINTED_TARGET = 5450;

const LEVELS: Record<string, LevelFile[]> = {
  'plain, score in 20 moves': [PLAIN],
  'classic, moves to win': [
    square(8, { moves, jelly: [...rows(4, '00000000'), ...rows(4, '11111111')], goals: [{ type: 'jelly' }] }),
    {
      moves,
      colors: 5,
      board: ['_ ? I ? ? ? I ? _', ...rows(6, '? ? ? ? ? ? ? ? ?'), ...rows(2, 'X2 X2 X2 X2 _ X2 X2 X2 X2')],
      goals: [{ type: 'ingredients' }, { type: 'crates' }],
    },
  ],
  'modern, moves to win': [
    {
      moves,
      rules: 'modern',
      board: [...rows(5, '? ? ? ? ? ? ? ? ?'), 'D2 ? D2 ? D2 ? D2 ? D2', ...rows(3, 'M M M M M M M M M')],
      goals: [
        { type: 'break', blocker: 'moss' },
        { type: 'break', blocker: 'barrel' },
      ],
    },
    {
      moves,
      rules: 'modern',
      board: rows(6, '? ? ? ? _ ? ? ? ?'),
      colors: 5,
      portals: ['a6-f1', 'b6-g1', 'c6-h1', 'd6-i1'],
      spawners: [{ piece: '?(9)', every: 3 }],
      goals: [{ type: 'collect', color: 'red', count: 80 }],
    },
  ],
};

async function measure(files: LevelFile[], nodes: number, games: number): Promise<string> {
  let [result, played, seconds] = [0, 0, 0];
  for (const level of files.map((file) => parseLevel(file))) {
    const [analysis, taken] = await timed(1, () => analyze(level, { bot: 'hint', nodes, games, extraMoves: 0 }));
    // A game that is lost counts as taking the whole limit.
    const length = Array.from(
      { length: moves },
      (_, move) => 1 - (analysis.winRateByMoves[move] ?? analysis.winRate),
    ).reduce((a, b) => a + b);
    result += (level.goals.length > 0 ? length : analysis.meanScore) / files.length;
    played += analysis.movesPlayed;
    seconds += taken;
  }
  return `${rounded(result, result < 100 ? 1 : 0)} at ${Number(((1000 * seconds) / played).toPrecision(2))} ms`;
}

export async function benchStrength(): Promise<void> {
  const table: Record<string, Record<string, string>> = {};
  for (const [nodes, games] of BUDGETS) {
    const row: Record<string, string> = {};
    for (const [name, files] of Object.entries(LEVELS)) row[name] = await measure(files, nodes, games);
    table[`${nodes} nodes, ${games} games`] = row;
  }
  console.log("The hint bot's strength, and its time for each decision");
  console.table(table);
}

/** Plays the plain level by the hints that a player would get, on the clock, so the machine must be idle. */
export async function benchHintedGames(): Promise<void> {
  const level = parseLevel(PLAIN);
  let [sum, squares, nodes, hints] = [0, 0, 0, 0];
  for (let games = 1; games <= HINTED_GAMES; games++) {
    const game = createGame(level, { seed: games });
    for (; game.state.status === 'playing'; hints++) {
      const answer = hint(game.view());
      nodes += answer.nodes;
      game.play(answer.move);
    }
    sum += game.state.score;
    squares += game.state.score ** 2;
    if (games % 50 > 0) continue;
    const mean = sum / games;
    const error = Math.sqrt((squares / games - mean ** 2) / (games - 1));
    const target = games < HINTED_GAMES ? '' : ` (target ${HINTED_TARGET}${mean < HINTED_TARGET ? ', MISSED' : ''})`;
    console.log(
      `${games} games: ${rounded(mean)} ± ${rounded(error)}${target}, at ${rounded(nodes / hints)} nodes a hint`,
    );
  }
}
