import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import which from 'which';

const PLAYERS_BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
/** The shell is the same engine without the browser around it, and opens pages sooner. */
const TEST_BROWSERS = ['chromium-headless-shell', ...PLAYERS_BROWSERS];
const INSTALL_MS = 120_000;

function playwrightsOwn(): string | null {
  if (!existsSync(chromium.executablePath())) {
    const cli = join(dirname(createRequire(import.meta.url).resolve('playwright-core/package.json')), 'cli.js');
    console.warn('No Chromium was found on PATH; trying to install one.');
    spawnSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit', timeout: INSTALL_MS });
  }
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : null;
}

/** The path of a Chromium: GEMFALL_BROWSER, one on PATH, or Playwright's. Null means skip, which CI does not allow. */
export function findBrowser(
  env: NodeJS.ProcessEnv = process.env,
  install = playwrightsOwn,
  commands = TEST_BROWSERS,
): string | null {
  const locate = (command: string): string | null => which.sync(command, { nothrow: true, path: env.PATH });
  if (env.GEMFALL_BROWSER) {
    const chosen = locate(env.GEMFALL_BROWSER);
    if (!chosen) throw new Error(`GEMFALL_BROWSER names ${env.GEMFALL_BROWSER}, which is not a program.`);
    return chosen;
  }
  const found = commands.map(locate).find(Boolean) ?? install();
  if (found) return found;
  const advice = 'No Chromium was found or could be installed. Put one on PATH, or name one in GEMFALL_BROWSER.';
  if (env.CI) throw new Error(`The browser tests may not be skipped in CI. ${advice}`);
  console.warn(`SKIPPED the browser tests. ${advice}`);
  return null;
}

/** As `findBrowser`, but never the headless shell, so that timings are those that players get. */
export const findPlayersBrowser = (env: NodeJS.ProcessEnv = process.env): string | null =>
  findBrowser(env, playwrightsOwn, PLAYERS_BROWSERS);

/** Chromium draws its own toolbar as web pages, for every window, which costs nearly as much as the page under test. */
const TOOLBAR_PAGES = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton';
/** The last such flag replaces Playwright's own, so what that turns off is repeated. */
const UNWANTED = [
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'LensOverlay,MediaRouter,PaintHolding,ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect',
  'OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
];

export function launchBrowser(executablePath: string): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${[TOOLBAR_PAGES, ...UNWANTED]}`],
  });
}
