import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { describeInBrowser, openTab } from '../testing/browser.js';
import { atRest, button, cellsShown, pressMore } from '../testing/play.js';
import { serveBuild } from '../testing/serve.js';

describeInBrowser('the installed app', (open) => {
  it('is installable, and after one visit plays, hints and solves with the server gone', async () => {
    const page = await open('', { serviceWorkers: 'allow' });
    const server = await serveBuild();
    try {
      await page.goto(server.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
      const devtools = await page.context().newCDPSession(page);
      const manifest = await devtools.send('Page.getAppManifest');
      expect(manifest.errors).toEqual([]);
      expect(manifest.manifest).toMatchObject({ name: 'Gemfall', startUrl: server.url, display: 'kStandalone' });
      await devtools.send('Network.clearBrowserCache');
    } finally {
      await server.close();
    }

    await page.reload();
    await page.getByRole('link', { name: 'Play level 1' }).click();
    await button(page, 'Start').click();
    await button(page, 'Hint').click();
    await page.locator('.gemfall-hint').waitFor();
    const fetched = await page
      .workers()[0]
      .evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.toJSON()));
    expect(fetched.filter(({ name }) => name.endsWith('.wasm'))).toMatchObject([{ responseStatus: 200 }]);
    await pressMore(page, 'Solver');
    await button(page, 'Solve').click();
    await page.getByRole('heading', { name: /Wins in/ }).waitFor();
  });

  it('updates in the tab that asks, even on a first visit, and leaves the other tabs alone', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'gemfall-update-'));
    cpSync(new URL('../../dist', import.meta.url), folder, { recursive: true });
    const server = await serveBuild(folder);
    onTestFinished(async () => {
      await server.close();
      rmSync(folder, { recursive: true });
    });
    const first = await open('', { serviceWorkers: 'allow' });
    await first.goto(`${server.url}#/endless`);
    await first.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    const [dismissing, late] = [await openTab(first), await openTab(first)];
    // Chromium puts off the change of version if the old one is still serving a tab's files.
    for (const tab of [first, dismissing, late]) {
      await atRest(tab);
      await tab.waitForLoadState('networkidle');
    }
    const board = await cellsShown(first);

    await first.locator('.toast-place').evaluate((place) => {
      new MutationObserver((changes) => {
        const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        sessionStorage.said = [sessionStorage.said ?? '', ...added.map((toast) => toast.firstChild.textContent)].join(
          '|',
        );
      }).observe(place, { childList: true });
    });

    appendFileSync(join(folder, 'index.html'), '<p id="newer" hidden></p>');
    const script = join(folder, 'sw.js');
    writeFileSync(script, readFileSync(script, 'utf8').replace(/(index\.html",\s*"?revision"?:\s*")/, '$1newer'));
    await first.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await button(dismissing, 'Dismiss').click();
    await button(late, 'Reload').waitFor();
    await button(first, 'Reload').click();
    await first.locator('#newer').waitFor({ state: 'attached' });
    await expect.poll(() => cellsShown(first)).toEqual(board);
    expect((await first.evaluate(() => sessionStorage.said)).split('|').slice(1)).toEqual([
      'A new version of Gemfall is ready.',
      'Updating. This tab will reload when the new version is in.',
    ]);

    await button(late, 'Reload').click();
    await late.locator('#newer').waitFor({ state: 'attached' });
    expect(await dismissing.evaluate(() => performance.getEntriesByType('navigation')[0].type)).toBe('navigate');
  });
});
