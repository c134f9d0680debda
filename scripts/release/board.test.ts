// The board's examples and recipes, built from the packed packages outside the checkout, and played in Chromium.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { findBrowser, launchBrowser } from '../../apps/web/src/testing/find-browser.js';
import { libraries, packInto, root, run, scratchFolder, tarballIn } from './published.js';
import { serveWithVite } from './servers.js';

const TOOLS = [
  'react@19',
  'react-dom@19',
  'webpack@5',
  'webpack-cli@6',
  'jest@30',
  'jest-environment-jsdom@30',
  '@babel/preset-env@7',
];
const scratch = scratchFolder();
const app = join(scratch, 'app');
const vite = join(app, 'node_modules/vite/bin/vite.js');
const browserPath = findBrowser();

/** The code samples under one heading of the recipes page. */
function recipe(heading: string): string[] {
  const sections = readFileSync(join(root, 'docs/build/recipes.md'), 'utf8').split(/^## /m);
  const section = sections.find((text) => text.startsWith(heading)) ?? '';
  return Array.from(section.matchAll(/^```\w+\n(.*?)^```/gms), ([, code]) => code);
}

/** A folder inside the example, to borrow its packages. */
function project(name: string, files: Record<string, string>): string {
  const folder = join(app, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries({ 'package.json': '{ "private": true }', ...files }))
    writeFileSync(join(folder, file), text);
  return folder;
}

/** `vite preview` serves a folder's `dist` as plain files. */
async function open(folder: string, command: 'dev' | 'preview') {
  const browser = await launchBrowser(browserPath as string);
  const errors: Error[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(await serveWithVite(vite, folder, command));
  return page;
}

const atRest = (page) => page.locator('[role=grid][aria-busy=false]').waitFor();

/** Asks for a hint, and taps or drags along the mark that it puts on the board. */
async function followHint(page): Promise<void> {
  await page.getByRole('button', { name: 'Hint' }).click();
  const mark = page.locator('.gemfall-hint');
  const { x, y, width, height } = await mark.boundingBox();
  const reach = Math.abs(width - height) / 2;
  const turn = await mark.evaluate(({ style }) => Number.parseFloat(style.rotate));
  const end = (sign: number) => [
    x + width / 2 + sign * reach * Math.cos(turn),
    y + height / 2 + sign * reach * Math.sin(turn),
  ];
  await page.mouse.move(...end(-1));
  await page.mouse.down();
  await page.mouse.move(...end(1));
  await page.mouse.up();
  await mark.waitFor({ state: 'detached' });
  await atRest(page);
}

async function expectWin(folder: string, goals: string): Promise<void> {
  const page = await open(folder, 'preview');
  await atRest(page);
  expect(await page.textContent('#goals')).toBe(`${goals}: 15 to go · crate layers: 3 to go`);
  await page.getByRole('button', { name: 'Hammer' }).tap();
  await page.getByRole('gridcell', { name: 'd6 crate' }).tap();
  await page.getByRole('gridcell', { name: 'd6 crate' }).waitFor({ state: 'detached' });
  expect(await page.textContent('#score')).toContain('20 moves left');
  while ((await page.textContent('#advice')) === '') await followHint(page);
  expect(await page.textContent('#advice')).toBe('You won!');
  expect(await page.textContent('#goals')).toBe(`${goals}: done · crate layers: done`);
  expect(page.workers()).toHaveLength(1);
}

beforeAll(() => {
  const filter = (path: string) => !/node_modules|\.tgz$|\.test\.ts$/.test(path);
  cpSync(join(root, 'examples/animated-level'), app, { recursive: true, filter });
  packInto(scratch);
  const tarballs = libraries.map((library) => tarballIn(scratch, library));
  run(app, 'npm', 'install', '--no-audit', '--no-fund', ...tarballs, ...TOOLS);
});

it('the board can be imported on a server', () => {
  const script = "console.log(typeof (await import('@gemfall/board')).mountBoard)";
  expect(run(app, process.execPath, '--input-type=module', '--eval', script)).toBe('function\n');
});

it('the recipes for CommonJS and Jest work', () => {
  const [script, config, test] = recipe('CommonJS and Jest');
  const folder = project('commonjs', { 'script.js': script, 'jest.config.cjs': config, 'board.test.js': test });
  expect(run(folder, process.execPath, 'script.js')).toBe('30\n');
  const report = run(folder, join(app, 'node_modules/.bin/jest'), '--json', '--no-cache');
  expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: 1 });
});

describe.runIf(browserPath)('in Chromium', () => {
  it('the 30-line example is won, built by Vite', () => {
    run(app, process.execPath, vite, 'build');
    return expectWin(app, 'red gems');
  });

  it('the 30-line example is won, built by webpack', () => {
    const [config] = recipe('webpack');
    const main = readFileSync(join(app, 'main.js'), 'utf8');
    const folder = project('webpacked', { 'webpack.config.cjs': config, 'main.js': main });
    run(folder, join(app, 'node_modules/.bin/webpack'));
    cpSync(join(app, 'index.html'), join(folder, 'dist/index.html'));
    return expectWin(folder, 'red gems');
  });

  it('the page with no bundler is won', () => {
    const folder = project('no-bundler', {});
    cpSync(join(root, 'examples/no-bundler'), join(folder, 'dist'), { recursive: true });
    cpSync(join(app, 'node_modules/@gemfall/board/dist/gemfall.js'), join(folder, 'dist/gemfall.js'));
    return expectWin(folder, 'apples');
  });

  // StrictMode runs effects twice only in development.
  it('the React recipe keeps one board, and its hints, under StrictMode', async () => {
    const html = '<!doctype html><div id="root"></div><script type="module" src="./main.jsx"></script>';
    const page = await open(project('react', { 'main.jsx': recipe('React')[0], 'index.html': html }), 'dev');
    await followHint(page);
    expect(await page.getByRole('grid').count()).toBe(1);
    await expect.poll(() => page.textContent('#score')).toMatch(/^[1-9]\d+ points$/);
  });
});
