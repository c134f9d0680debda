import { createGame, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { analyze, type Bot, compare, generate, helpAnalyze, helpGenerate, hint } from '../index.js';
import { filled } from '../testing/puzzles.js';

const level = parseLevel({ board: filled(6), colors: 5, moves: 6, goals: [{ type: 'score', count: 400 }] });
const last: Bot = { name: 'last', choose: ({ legalMoves }) => legalMoves.toSorted().at(-1) };
const dice: Bot = {
  name: 'dice',
  choose: (view) => view.legalMoves[Math.floor(view.random() * view.legalMoves.length)],
};

it('plays the games that it would play by hand', async () => {
  const { bot, outcomes } = await analyze(level, { bot: last, games: 5, outcomes: true });
  expect(bot).toBe('last');
  for (const { levelSeed, score } of outcomes) {
    const game = createGame(level, { seed: levelSeed });
    while (game.state.status === 'playing') game.play(game.state.legalMoves.toSorted().at(-1));
    expect(score).toBe(game.state.score);
  }
});

it('gives the same results when the work goes elsewhere as plain data', async () => {
  const sent = (data) => JSON.parse(JSON.stringify(data));
  const distribute = async (batch, onPart) => onPart(await helpAnalyze(level, sent(batch), { bots: [dice] }), 0);
  const options = { bot: dice, games: 20 };
  expect(await analyze(level, { ...options, distribute })).toEqual(await analyze(level, options));
  expect((await compare(level, level, options)).bot).toBe('dice');

  const wishes = { bot: dice, width: 5, height: 5, goal: 'score', winRate: [0.1, 0.9] } as const;
  const [made] = await generate(wishes);
  expect(made.verified).toMatchObject({ bot: 'dice' });
  const helpers = { count: 1, run: (job) => helpGenerate(sent(job), { bots: [dice] }) };
  expect(await generate({ ...wishes, helpers })).toEqual([made]);
});

it('sees no seed, and may ask for a hint', async () => {
  const seeds = new Set<number>();
  const choose: Bot['choose'] = (view) => {
    seeds.add(view.kernel.level.seed);
    return hint(view, { nodes: 20, only: view.legalMoves.slice(0, 2) }).move;
  };
  await analyze({ ...level, seed: 77 }, { bot: { name: 'asker', choose }, games: 2 });
  expect([...seeds]).toEqual([0]);
});

it.each([
  [{ choose: () => 'a1-f6' }, 'the bot mine chose "a1-f6", which is not a legal move'],
  [{ choose: () => 'pass' }, 'the bot mine chose "pass", which is not a legal move'],
  [{ choose: () => -1 }, 'the bot mine chose -1, which is not a legal move'],
  [{ choose: async () => 'a1-a2' }, 'the bot mine gave a promise'],
  [{ choose: () => JSON.parse('') }, 'the bot mine failed: '],
  [{ name: 'greedy' }, 'there is already a bot named greedy'],
  [{ name: 'My Bot' }, "a bot's name must be a short lower-case word"],
  [{ choose: 1 }, 'or have a name and a choose function'],
])('is told what it did wrong: %#', async (fault, message) => {
  await expect(analyze(level, { bot: { ...last, name: 'mine', ...fault } as Bot, games: 1 })).rejects.toThrow(message);
});
