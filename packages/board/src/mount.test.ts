import { expect, it } from 'vitest';
import { EVERYTHING, OBSTACLES } from './testing/levels.js';
import { atRest, cell, describeBoard, heard, movesOf } from './testing/page.js';

const SMALL = { rules: 'modern', refill: 'none', moves: 5, board: ['G Y G+ Y P', 'R R B R P', 'X2 O Y O O'] };
const ANIMATED = { reducedMotion: false };

async function expectLikeFresh(page) {
  await page.evaluate(() => {
    two.style.width = one.style.width;
    Gemfall.mountBoard(two, game, { reducedMotion: true });
  });
  const looks = () =>
    page.evaluate(() =>
      [one, two].map((box) => box.querySelector('canvas').toDataURL() + box.querySelector('[role=grid]').innerHTML),
    );
  await expect.poll(async () => new Set(await looks()).size, { timeout: 30_000 }).toBe(1);
}

describeBoard('a mounted board', (open) => {
  it('animates every mechanic, and then looks just as a fresh board of that position does', async () => {
    const page = await open(EVERYTHING, ANIMATED);
    const seen = await page.evaluate(async () => {
      const types = new Set();
      board.frames$.subscribe(({ step }) => types.add(step.type));
      for (const action of ['b2', 'hit@g6', 'bomb@any', 'shuffle']) game.act(action);
      for (let turn = 0; turn < 2; turn++) game.play(game.state.legalMoves[0]);
      await new Promise((done) => board.shown$.subscribe(({ isBusy }) => isBusy || done()));
      return [...types];
    });
    expect(seen).toEqual(
      expect.arrayContaining(['tap', 'booster', 'seek', 'paint', 'transform', 'shift', 'spread', 'tick', 'shuffle']),
    );
    await expectLikeFresh(page);
    expect(await cell(page, 'c6').getAttribute('aria-description')).toMatch(/^portal to e1\b/);
  });

  it('animates every obstacle, and then looks just as a fresh board of that position does', async () => {
    const page = await open(OBSTACLES, ANIMATED);
    expect(await cell(page, 'c6').getAttribute('aria-description')).toMatch(/^It acts in 3 moves\. Match beside it/);
    const seen = await page.evaluate(async () => {
      const kinds = new Set();
      board.frames$.subscribe(({ step }) => {
        kinds.add(step.action ?? step.type);
        for (const hit of step.hits ?? []) kinds.add(hit.cause ?? (hit.to ? 'edge' : hit.group >= 0 && 'group'));
      });
      for (const action of ['hit@d1', 'hit@a4', 'hit@g4', 'hit@c5', 'hit@e5', 'hit@e6', 'hit@d4']) game.act(action);
      await new Promise((done) => board.shown$.subscribe(({ isBusy }) => isBusy || done()));
      return [...kinds];
    });
    expect(seen).toEqual(expect.arrayContaining(['put', 'leave', 'burst', 'launch', 'opens', 'edge', 'group']));
    await expectLikeFresh(page);
  });

  it('tells the console, once, of a piece that the skin names and the level lacks', async () => {
    const page = await open(SMALL);
    const warnings = [];
    page.on('console', (message) => warnings.push(message.text()));
    await page.evaluate(() => {
      for (const _ of [1, 2]) Gemfall.mountBoard(two, game, { skin: { blockers: { crat: {}, crate: {} } } });
    });
    expect(warnings).toEqual(['Gemfall: skin.blockers names "crat", which is no blocker here; did you mean "crate"?']);
  });

  it('fires a special at one tap, but only at the second press of a key', async () => {
    const page = await open(SMALL);
    await cell(page, 'c1').press('Space');
    expect(await movesOf(page)).toEqual([]);
    await cell(page, 'c1').press('Space');
    expect(await movesOf(page)).toEqual(['c1']);
    await page.evaluate('game.restart()');
    await cell(page, 'c1').tap();
    expect(await movesOf(page)).toEqual(['c1']);
  });

  it('swaps two specials by tap and tap, and fires one of them at its second tap', async () => {
    const page = await open({ ...SMALL, board: SMALL.board.with(0, 'G Y G+ Y- P') });
    await cell(page, 'c1').tap();
    await cell(page, 'd1').tap();
    expect(await movesOf(page)).toEqual(['c1-d1']);
    await page.evaluate('game.restart()');
    await cell(page, 'd1').tap();
    expect(await movesOf(page)).toEqual([]);
    await cell(page, 'd1').tap();
    expect(await movesOf(page)).toEqual(['d1']);
  });

  it('shows jelly under any blocker or cover', async () => {
    const row = ['M', 'X', 'S', 'D', 'R', 'B'];
    const covers = { ice: ['000020', '000020'], lock: ['000001', '000001'] };
    const page = await open({ ...SMALL, board: [row, row], covers, jelly: ['111111', '000000'] });
    const pinkShares = () =>
      page.evaluate(() => {
        const canvas = one.querySelector('canvas');
        const side = canvas.width / 7;
        return [1, 2].map((row) =>
          [0, 1, 2, 3, 4, 5].map((column) => {
            const { data } = canvas.getContext('2d').getImageData((column + 0.5) * side, row * side, side, side);
            const isPink = (_, at) => at % 4 === 0 && data[at] > 230 && data[at + 1] < 150 && data[at + 2] > 180;
            return data.filter(isPink).length / side ** 2;
          }),
        );
      });
    await expect.poll(async () => Math.min(...(await pinkShares())[0])).toBeGreaterThan(0.12);
    expect(Math.max(...(await pinkShares())[1])).toBeLessThan(0.01);
  });

  it('hands the host a picked cell or swap in place of a move, or null', async () => {
    const page = await open(SMALL);
    const pick = async (method: string, gesture: () => Promise<unknown>) => {
      await page.evaluate(`void (window.picked = board.${method}())`);
      await gesture();
      return page.evaluate('picked');
    };
    expect(await pick('pickCell', () => cell(page, 'c1').tap())).toEqual({ row: 0, column: 2 });
    expect(await pick('pickSwap', () => cell(page, 'c2').dragTo(cell(page, 'd2')))).toEqual({
      from: { row: 1, column: 2 },
      to: { row: 1, column: 3 },
    });
    expect(await pick('pickCell', () => page.keyboard.press('Escape'))).toBeNull();
    expect(await pick('pickCell', () => page.evaluate('board.destroy()'))).toBeNull();
    expect(await movesOf(page)).toEqual([]);
  });

  it('skips the finale at a tap, and shows its whole score', async () => {
    const level = { ...EVERYTHING, moves: 30, goals: [{ type: 'score', count: 1 }] };
    const page = await open(level, ANIMATED);
    const after = await page.evaluate(async () => {
      game.play('b2');
      await new Promise((done) => board.frames$.subscribe(({ step }) => step.type === 'finale' && done()));
      const types = [];
      board.frames$.subscribe(({ step }) => types.push(step.type));
      board.cellElement({ row: 0, column: 0 }).click();
      return { types, isBusy: board.shown.isBusy, missing: game.state.score - board.shown.score };
    });
    expect(after).toEqual({ types: ['end'], isBusy: false, missing: 0 });
    expect(await heard(page)).toContain('You won');
  });

  it('speaks in the skin’s names', async () => {
    const skin = { gems: { red: { name: 'apple' } }, blockers: { crate: { name: 'basket' } } };
    const goals = [{ type: 'collect', color: 'red', count: 9 }];
    const page = await open({ ...SMALL, goals }, { skin, reducedMotion: true });
    await cell(page, 'a2').press('Shift+ArrowDown');
    expect(await heard(page)).toBe('Cannot swap: a3 is basket of 2 layers.');
    await cell(page, 'c2').press('Shift+ArrowRight');
    await atRest(page);
    expect(await heard(page)).toContain('apples: 6 to go');
  });

  it('shows a hint only in the position that it was given for', async () => {
    const page = await open(SMALL, ANIMATED);
    const counts = await page.evaluate(() => {
      const calls = [
        () => board.showHint('c1'),
        () => game.play('c2-d2'),
        () => board.showHint('a1-b1'),
        board.skip,
        () => game.undo(),
      ];
      return calls.map((call) => {
        call();
        return one.querySelectorAll('.gemfall-hint').length;
      });
    });
    expect(counts).toEqual([1, 0, 0, 1, 0]);
  });

  it('fits its container, whether or not that has a height', async () => {
    const page = await open(SMALL);
    const side = async () => (await cell(page, 'a1').boundingBox()).width;
    expect(5 * (await side())).toBeCloseTo(340, -1);
    await page.evaluate("one.style.height = '90px'");
    expect(3 * (await side())).toBeCloseTo(75, -1);
  });

  it('leaves nothing behind when destroyed in the middle of a move, and spares the board beside it', async () => {
    const page = await open(SMALL, ANIMATED);
    await page.evaluate(() => {
      window.other = Gemfall.mountBoard(two, game);
      game.play('c2-d2');
      board.destroy();
      board.destroy();
    });
    await page.locator('#two [aria-busy=false]').waitFor();
    expect(await page.evaluate('[one.innerHTML, board.shown.score, other.shown.score > 0]')).toEqual(['', 0, true]);
  });
});
