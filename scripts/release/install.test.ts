// The packed packages, installed with npm outside the checkout and used as their users would.
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { findBrowser, launchBrowser } from '../../apps/web/src/testing/find-browser.js';
import { cli, libraries, packInto, root, run, scratchFolder, tarballIn } from './published.js';
import { serveWithVite, startServer } from './servers.js';
import { snapshotWorkspace } from './snapshot.mjs';

const scratch = scratchFolder();
const tarballs = libraries.map((library) => tarballIn(scratch, library));
const { devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

const install = (folder: string, ...args: string[]) =>
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', ...args);

function newProject(name: string, ...packages: string[]): string {
  const folder = join(scratch, name);
  cpSync(join(import.meta.dirname, 'consumers'), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  install(folder, ...packages);
  return folder;
}

beforeAll(() => void packInto(scratch));

it('core runs alone in Node', () => {
  const output = run(newProject('core-alone', tarballs[0]), process.execPath, 'core-alone.mjs');
  expect(JSON.parse(output)).toEqual({ score: 30, firstStep: 'swap', moves: ['c1-d1'], title: 'Gemfall level' });
});

it('core and solver compile and run under strict TypeScript, with isolated modules', () => {
  const folder = newProject('with-solver', tarballs[0], tarballs[1], `typescript@${devDependencies.typescript}`);
  const strict = ['--strict', '--isolatedModules', '--verbatimModuleSyntax', '--target', 'es2022'];
  run(folder, 'node_modules/.bin/tsc', ...strict, '--module', 'nodenext', 'with-solver.ts');
  expect(JSON.parse(run(folder, process.execPath, 'with-solver.js'))).toEqual({
    moves: ['c1-d1'],
    optimal: true,
    move: 'c1-d1',
  });
});

const browserPath = findBrowser();

describe.runIf(browserPath)('the worker in a fresh Vite app', () => {
  const example = join(scratch, 'vite-worker');
  const unconfigured = join(example, 'standard-worker');
  const vite = join(example, 'node_modules/vite/bin/vite.js');

  beforeAll(() => {
    cpSync(join(root, 'examples/vite-worker'), example, {
      recursive: true,
      filter: (path) => !/node_modules|\.tgz$/.test(path),
    });
    install(example, ...tarballs);
    run(example, process.execPath, vite, 'build');
  });

  async function expectPage(folder: string, command: string, outputs: Record<string, RegExp>): Promise<void> {
    const browser = await launchBrowser(browserPath as string);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors: Error[] = [];
    let loads = 0;
    page.on('pageerror', (error) => errors.push(error));
    page.on('request', (request) => {
      if (request.isNavigationRequest()) loads++;
    });
    await page.goto(await serveWithVite(vite, folder, command));
    for (const [id, text] of Object.entries(outputs)) {
      await expect.poll(() => page.textContent(`#${id}`), { timeout: 90_000 }).toMatch(text);
    }
    expect(page.workers().length).toBeGreaterThan(0);
    expect(errors).toEqual([]);
    // Vite reloads the page when it finds an import late, which can cut off a worker that is still loading.
    expect(loads).toBe(1);
  }

  it.each(['dev', 'preview'])('hints and solves under vite %s', (command) =>
    expectPage(example, command, {
      hint: /^[a-z]\d-[a-z]\d /,
      solution: /^solved: .*proved shortest/,
      custom: /^solved: .*proved shortest/,
    }),
  );

  it('needs no configuration for the standard worker', () => {
    // Inside the example, to borrow its packages. A package.json of its own gives it an empty Vite cache.
    cpSync(join(import.meta.dirname, 'consumers/standard-worker'), unconfigured, { recursive: true });
    writeFileSync(join(unconfigured, 'package.json'), '{ "private": true, "type": "module" }');
    return expectPage(unconfigured, 'dev', { hint: /^c1-d1$/, solution: /^c1-d1$/ });
  });
});

describe('the command line', () => {
  async function expectStudio(prefix: string): Promise<void> {
    mkdirSync(join(prefix, 'levels'));
    cpSync(join(prefix, 'level.csv'), join(prefix, 'levels/level.csv'));
    const { server, address } = await startServer(
      prefix,
      'bin/gemfall',
      'studio',
      'levels',
      '--port',
      '0',
      '--jobs',
      '1',
    );
    const page = await (await fetch(address)).text();
    expect(page).toContain('<title>Gemfall studio</title>');
    const script = await fetch(new URL(/<script [^>]*src="([^"]+)"/.exec(page)?.[1] as string, address));
    expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
    expect(await script.text()).not.toBe('');
    server.kill('SIGINT');
    expect(await once(server, 'exit')).toEqual([0, null]);
  }

  function expectWorkingInstall(name: string, ...source: string[]): Promise<void> {
    const prefix = join(scratch, name);
    mkdirSync(prefix);
    install(prefix, '--global', '--prefix', prefix, ...source);
    writeFileSync(join(prefix, 'level.csv'), 'goal,collect,red,3\nrefill,none\nR,R,B,R\nB,G,Y,G\n');
    writeFileSync(join(prefix, 'rich.mjs'), "export default { name: 'rich', scoring: { runs: [700] } };");
    const gemfall = (words: string) => JSON.parse(run(prefix, 'bin/gemfall', ...words.split(' '), '--json'));
    expect(gemfall('solve level.csv')).toMatchObject({ status: 'solved', moves: ['c1-d1'], optimal: true });
    // Enough games for the second thread to start, and to need the plugin too.
    const games = 'analyze level.csv --bot random --games 1000000 --jobs 2 --plugin rich.mjs';
    expect(gemfall(games)).toMatchObject({ winRate: 1, meanScore: 700 });
    return expectStudio(prefix);
  }

  it('installs from its tarball', () => expectWorkingInstall('from-tarball', tarballIn(scratch, cli)));

  it('installs from a git URL', () => {
    const repository = join(scratch, 'repository');
    snapshotWorkspace(repository);
    return expectWorkingInstall('from-git', '--install-links', `git+${pathToFileURL(repository)}`);
  });
});
