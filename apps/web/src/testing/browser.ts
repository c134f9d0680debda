import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, inject } from 'vitest';
import { launchBrowser } from './find-browser.js';

export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Opens the built app at a hash, or a whole address, in a fresh profile. `prepare` runs before the page loads. */
export type OpenApp = (
  hash?: string,
  options?: BrowserContextOptions,
  prepare?: (page: Page) => Promise<unknown>,
) => Promise<Page>;

/** A suite with a real Chromium. An uncaught error in any of a test's pages fails that test. */
export function describeInBrowser(name: string, suite: (open: OpenApp) => void): void {
  const browserPath = inject('browserPath');
  describe.skipIf(!browserPath)(name, () => {
    let browser: Browser;
    const errors: Error[] = [];
    beforeAll(async () => {
      browser = await launchBrowser(browserPath as string);
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(errors.splice(0)).toEqual([]);
    });
    afterAll(() => browser.close());

    suite(async (hash = '', options = {}, prepare = undefined) => {
      const context = await browser.newContext({
        viewport: { width: 1100, height: 720 },
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        ...options,
      });
      context.on('weberror', (failure) => errors.push(failure.error()));
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(hash.startsWith('http') ? hash : inject('appUrl') + hash);
      return page;
    });
  });
}

/** Another tab of the same browser, at the same address. */
export async function openTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

/** What axe rates serious or critical, as readable lines. */
export async function seriousViolations(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}
