import { expect, it } from 'vitest';
import { describeInBrowser } from '../testing/browser.js';
import { button } from '../testing/play.js';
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
    await button(page, 'Hint').click();
    await page.locator('.suggestion').waitFor();
    await button(page, 'Solver').click();
    await button(page, 'Solve').click();
    await page.getByRole('heading', { name: /Wins in/ }).waitFor();
  });
});
