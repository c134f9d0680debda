import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { findBrowser, findPlayersBrowser } from './find-browser.js';

const NOWHERE = { PATH: '/no/such/folder' };
const failToInstall = () => null;

afterEach(() => vi.restoreAllMocks());

it('prefers the setting, and refuses one that names no program', () => {
  expect(findBrowser({ ...NOWHERE, GEMFALL_BROWSER: process.execPath }, failToInstall)).toBe(process.execPath);
  expect(() => findBrowser({ ...NOWHERE, GEMFALL_BROWSER: 'netscape' }, failToInstall)).toThrow('netscape');
});

it('gives tests the headless shell and timings the whole browser', () => {
  const PATH = mkdtempSync(join(tmpdir(), 'gemfall-browsers-'));
  onTestFinished(() => rmSync(PATH, { recursive: true }));
  for (const name of ['chromium', 'chromium-headless-shell']) writeFileSync(join(PATH, name), '', { mode: 0o755 });
  expect(findBrowser({ PATH }, failToInstall)).toBe(join(PATH, 'chromium-headless-shell'));
  expect(findPlayersBrowser({ PATH })).toBe(join(PATH, 'chromium'));
});

it('installs a browser when PATH has none', () => {
  expect(findBrowser(NOWHERE, () => '/fresh/chromium')).toBe('/fresh/chromium');
});

it('says that it skips, except in CI, where it fails', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect(findBrowser(NOWHERE, failToInstall)).toBeNull();
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('SKIPPED'));
  expect(() => findBrowser({ ...NOWHERE, CI: 'true' }, failToInstall)).toThrow('may not be skipped');
});
