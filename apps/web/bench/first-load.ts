import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { button } from '../src/testing/play.js';

const dist = new URL('../dist/', import.meta.url);
const isScript = (file: string): boolean => /\.(js|wasm)$/.test(file);
const kilobytes = (files: Iterable<string>): number =>
  [...files].reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, dist))).length, 0) / 1000;

/** Gzipped script and WebAssembly for a first visit that opens the map, plays and takes a hint; and for the whole app. */
export async function measureFirstLoad(
  browser: Browser,
  url: string,
): Promise<{ firstLoad: number; wholeApp: number }> {
  // The service worker is kept from running, since it goes on to cache the whole app; its own script is counted.
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const scripts = new Set(['sw.js']);
  context.on('request', (request) => {
    if (isScript(request.url())) scripts.add(request.url().slice(url.length));
  });
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole('link', { name: 'Play level 1' }).click();
  await button(page, 'Start').click();
  await button(page, 'Hint').click();
  await page.locator('.gemfall-hint').waitFor();
  await context.close();
  if (![...scripts].some((file) => file.includes('worker-'))) throw new Error('The solver worker was not counted.');
  if (![...scripts].some((file) => file.endsWith('.wasm'))) throw new Error('No WebAssembly was counted.');
  const everything = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter(isScript);
  return { firstLoad: kilobytes(scripts), wholeApp: kilobytes(everything) };
}
