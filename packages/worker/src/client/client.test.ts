import { createGame, GemfallError, parseLevel } from '@gemfall/core';
import { analyze, generate, hint, review, solve } from '@gemfall/solver';
import { firstValueFrom, lastValueFrom, toArray } from 'rxjs';
import { describe, expect, test, vi } from 'vitest';
import { easyLevel, FOR_EVER, hardLevel, startClient, watchProgress } from '../testing/start-client.js';
import type { ThreadWorker } from '../testing/thread-worker.js';

const aborted = { name: 'AbortError' };

/** Passes once the thread spends most of its time waiting. */
async function expectIdle({ thread }: ThreadWorker) {
  const busyShare = async () => {
    const before = thread.performance.eventLoopUtilization();
    await new Promise((resolve) => setTimeout(resolve, 100));
    return thread.performance.eventLoopUtilization(before).utilization;
  };
  await vi.waitFor(async () => expect(await busyShare()).toBeLessThan(0.1), 20_000);
}

describe('review', () => {
  const level = parseLevel({
    board: Array(6).fill('??????'),
    seed: 1,
    moves: 4,
    goals: [{ type: 'score', count: 400 }],
  });
  const game = createGame(level);
  game.play(game.state.legalMoves[0]);

  test('gives what the solver gives on this thread', async () => {
    const { client } = startClient();
    expect(await client.review(game, { samples: 8 })).toEqual(
      await review(level, { moves: game.state.moves, samples: 8 }),
    );
  });

  test('an abort rejects, and stops the work', async () => {
    const { client, workers } = startClient();
    const running = client.review(game.save(), { samples: 1e9, signal: AbortSignal.timeout(300) });
    await expect(running).rejects.toMatchObject({ name: 'TimeoutError' });
    await expectIdle(workers[0]);
  });
});

describe('solve', () => {
  test('gives what the solver gives on this thread', async () => {
    const { client } = startClient();
    const here = await solve(easyLevel, { algorithm: 'bfs' });
    expect(here).toMatchObject({ status: 'solved', optimal: true });
    expect(await client.solve(easyLevel, { algorithm: 'bfs' })).toEqual({ ...here, ms: expect.any(Number) });
  });

  test('an abort ends the search with its best solution so far', async () => {
    const { client } = startClient();
    const controller = new AbortController();
    const result = await client.solve(hardLevel, {
      ...FOR_EVER,
      signal: controller.signal,
      onProgress: ({ bestLength }) => bestLength !== null && controller.abort(),
    });
    expect(result).toMatchObject({ status: 'solved', reason: 'cancelled', optimal: false });
    expect(createGame(hardLevel, { moves: result.moves }).state.status).toBe('won');
  });

  test('an abort before the worker has loaded is not lost', async () => {
    const { client } = startClient();
    expect(await client.solve(hardLevel, { ...FOR_EVER, signal: AbortSignal.abort() })).toMatchObject({
      reason: 'cancelled',
    });
  });

  test('cancelling one search leaves another running', async () => {
    const { client } = startClient();
    const controller = new AbortController();
    const cancelled = client.solve(hardLevel, { ...FOR_EVER, signal: controller.signal });
    const finished = client.solve(hardLevel, { ...FOR_EVER, nodes: 5000 });
    controller.abort();
    expect([(await cancelled).reason, (await finished).reason]).toEqual(['cancelled', 'nodes']);
  });

  test('the observable emits progress, then the result, then completes', async () => {
    const { client } = startClient();
    const controller = new AbortController();
    const options = { ...FOR_EVER, signal: controller.signal, onProgress: () => controller.abort() };
    const events = await lastValueFrom(client.solve$(hardLevel, options).pipe(toArray()));
    expect(events.map(({ type }) => type).join(' ')).toMatch(/^(progress )+result$/);
  });

  test('unsubscribing stops the work', async () => {
    const { client, workers } = startClient();
    expect((await firstValueFrom(client.solve$(hardLevel, FOR_EVER))).type).toBe('progress');
    await expectIdle(workers[0]);
  });

  test('a progress listener that throws ends the search with its error', async () => {
    const { client, workers } = startClient();
    const onProgress = () => {
      throw new Error('chart broke');
    };
    await expect(client.solve(hardLevel, { ...FOR_EVER, onProgress })).rejects.toThrow('chart broke');
    await expectIdle(workers[0]);
  });

  test('a function among the options is refused', async () => {
    const { client } = startClient();
    const call = client.solve(easyLevel, { heuristic: (() => 0) as never });
    await expect(call).rejects.toMatchObject({ code: 'invalid-option', message: expect.stringMatching(/plain data/) });
  });
});

describe('hint', () => {
  test('gives what the solver gives on this thread, move after move', async () => {
    const { client } = startClient('../../dist/hint-worker.js');
    const game = createGame(hardLevel);
    const options = { nodes: 500, seed: 3 };
    for (let turn = 0; turn < 3; turn++) {
      const answer = await client.hint(turn === 1 ? game.save() : game, options);
      expect(answer).toEqual({ ...hint(game.view(), options), ms: expect.any(Number) });
      game.play(answer.move);
    }
  });

  test('is answered during a long solve, by another worker', async () => {
    const { client, workers } = startClient();
    const { onProgress, started } = watchProgress();
    const solving = client.solve(hardLevel, { ...FOR_EVER, onProgress });
    await started;
    const game = createGame(hardLevel);
    expect(game.state.legalMoves).toContain((await client.hint(game, { nodes: 200 })).move);
    expect(workers).toHaveLength(2);
    client.dispose();
    await expect(solving).rejects.toMatchObject(aborted);
  });

  test('a newer hint rejects the older one and stops its work', async () => {
    const { client, workers } = startClient();
    const older = client.hint(createGame(hardLevel).save(), FOR_EVER);
    const newer = client.hint(createGame(easyLevel).save(), { nodes: 1000 });
    await expect(older).rejects.toMatchObject(aborted);
    expect(createGame(easyLevel).state.legalMoves).toContain((await newer).move);
    await expectIdle(workers[0]);
  });

  test('is never delivered once its game has moved on', async () => {
    const { client } = startClient();
    const game = createGame(hardLevel);
    const stale = client.hint(game, { nodes: 10 });
    game.play(game.state.legalMoves[0]);
    await expect(stale).rejects.toMatchObject(aborted);
  });

  test('an abort rejects with its own reason, and one made beforehand starts no worker', async () => {
    const { client, workers } = startClient();
    const game = createGame(hardLevel);
    await expect(client.hint(game, { signal: AbortSignal.abort('too late') })).rejects.toBe('too late');
    expect(workers).toHaveLength(0);
    const controller = new AbortController();
    const call = client.hint(game, { ...FOR_EVER, signal: controller.signal });
    controller.abort('never mind');
    await expect(call).rejects.toBe('never mind');
  });

  test('a GemfallError arrives as one, with its code', async () => {
    const { client } = startClient();
    const saved = { ...createGame(easyLevel).save(), version: 99 };
    const error = await client.hint(saved).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(GemfallError);
    expect(error).toMatchObject({ code: 'invalid-save', message: expect.stringContaining('not 99') });
  });
});

describe('analyze and generate', () => {
  test('give what the solver gives on this thread', async () => {
    const { client } = startClient();
    const measure = { games: 10, seed: 2 };
    expect(await client.analyze(easyLevel, measure)).toEqual(await analyze(easyLevel, measure));
    const template = parseLevel({ rules: 'plain', refill: 'none', colors: 3, board: ['_??_', '????', '????', '????'] });
    const request = { template, shortest: 2, seed: 2 };
    const result = await generate(request);
    expect(await lastValueFrom(client.generate$(request))).toEqual({ type: 'result', result });
  });

  test('stop when aborted or unsubscribed', async () => {
    const { client, workers } = startClient();
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort());
    await expect(client.generate({ count: 1000, signal: controller.signal, onProgress })).rejects.toMatchObject(
      aborted,
    );
    expect((await firstValueFrom(client.analyze$(hardLevel, { games: 100_000 }))).type).toBe('progress');
    await expectIdle(workers[0]);
    expect(onProgress).toHaveBeenCalledOnce();
  });
});

test('the hint worker takes a snapshot, whose legend may be a function', async () => {
  const { client } = startClient('../../dist/hint-worker.js');
  const ask = (...values: number[]) =>
    client.hintSnapshot({ grid: [values], legend: (value) => ['red', 'blue'][value] }, { nodes: 100 });
  const older = ask(0, 1, 0, 0);
  const newer = ask(0, 0, 1, 0);
  await expect(older).rejects.toMatchObject(aborted);
  expect(await newer).toMatchObject({ move: 'c1-d1', to: { row: 0, column: 3 } });
  expect(await ask(0, 1, 0, 1)).toEqual({ status: 'no-move', move: null });
  await expect(ask(0, 7)).rejects.toMatchObject({ name: 'GemfallError', code: 'invalid-level' });
});

test('workers start when first needed, and none after dispose', async () => {
  const { client, workers } = startClient();
  client.solve$(easyLevel);
  expect(workers).toHaveLength(0);
  client.warmUp();
  expect(workers).toHaveLength(1);
  client.dispose();
  const misused = { name: 'InvalidStateError', message: expect.stringContaining('disposed') };
  await expect(client.solve(easyLevel)).rejects.toMatchObject(misused);
  await expect(client.hint(createGame(easyLevel))).rejects.toMatchObject(misused);
  expect(workers).toHaveLength(1);
});
