import { expect, test } from 'vitest';
import { sandbox } from './testing/cli.js';

/** In no catalogue: it rolls, only red matches hurt it, each hit blasts its column, and it leaves a barrel. */
const geyser = {
  place: 'loose',
  hitBy: ['beside'],
  color: 'red',
  onHit: [{ fire: { columns: 1 } }],
  onBreak: [{ leave: 'D' }],
};

const LEVEL = {
  rules: { preset: 'modern', specials: false, finale: false, shapes: { square: null }, blockers: { geyser } },
  refill: 'none',
  moves: 2,
  board: ['X S S S S S', 'S S S S S S', 'geyser R R B R S', 'S G G Y G S'],
  goals: [
    { type: 'break', blocker: 'crate' },
    { type: 'destroy', blocker: 'geyser' },
  ],
};

test('an obstacle that is one row is played, drawn, checked, solved and hinted', async () => {
  const { run } = sandbox({
    'level.json': LEVEL,
    // With no geyser to blast it, the crate is out of reach.
    'hopeless.json': { ...LEVEL, board: LEVEL.board.with(2, 'D R R B R S') },
  });
  const [played] = (await run('replay level.json --moves d3-e3 --json')).rows;
  expect(played).toMatchObject({ status: 'won', board: ['. S S S S S', 'S S S S S S', 'D . . . B S', 'S G G Y G S'] });

  const { stdout } = await run('replay level.json');
  expect(stdout).toMatch(/geyser/);

  const checked = (await run('check level.json hopeless.json --json')).rows;
  expect(checked.map(({ errors }) => errors > 0)).toEqual([false, true]);

  const solved = (await run('solve level.json hopeless.json --json')).rows;
  expect(solved).toMatchObject([{ status: 'solved', optimal: true, moves: ['d3-e3'] }, { status: 'unsolvable' }]);

  const [hinted] = (await run('hint level.json --json')).rows;
  expect(hinted.move).toBe('d3-e3');
});
