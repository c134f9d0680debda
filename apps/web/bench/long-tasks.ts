import { createGame, parseLevel } from '@gemfall/core';
import type { Browser, Page } from 'playwright-core';
import { BUSY } from '../src/testing/levels.js';
import { atRest, button, drag, pressMore } from '../src/testing/play.js';

const SOLVE_MS = 10_000;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds on the clock, and on the processor. */
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

/** Traces the page's main thread while moves are played, with full animation and sound, through a 10-second solve. */
export async function measureTasks(
  browser: Browser,
  page: Page,
): Promise<{ longest: number; longestBusy: number; moves: number }> {
  const game = createGame(parseLevel(BUSY));
  await pressMore(page, 'Solver');
  await page.getByLabel('Time', { exact: true }).selectOption('10 s');
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  const start = performance.now();
  await button(page, 'Solve').click();
  while (await button(page, 'Cancel').isVisible()) {
    // The biggest move each time, so that the heaviest effects are on screen.
    const [{ move }] = game.state.legalMoves.map((legal) => game.preview(legal)).sort((a, b) => b.cleared - a.cleared);
    await drag(page, game.play(move).move);
    await atRest(page);
  }
  if (performance.now() - start < SOLVE_MS) throw new Error('The search ended before its 10 seconds.');

  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const mainThreads = new Set(
    events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ pid, tid }) => `${pid} ${tid}`),
  );
  const tasks = events.filter(({ name, pid, tid }) => name === 'RunTask' && mainThreads.has(`${pid} ${tid}`));
  if (tasks.length === 0) throw new Error('The trace holds no main-thread task.');
  const longest = (key: 'dur' | 'tdur'): number =>
    tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  return { longest: longest('dur'), longestBusy: longest('tdur'), moves: game.state.moves.length };
}
