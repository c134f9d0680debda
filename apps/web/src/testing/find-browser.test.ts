import { afterEach, expect, it, vi } from 'vitest';
import { findBrowser } from './find-browser.js';

const NOWHERE = { PATH: '/no/such/folder' };
const failToInstall = () => null;

afterEach(() => vi.restoreAllMocks());

it('prefers the setting, and refuses one that names no program', () => {
  expect(findBrowser({ ...NOWHERE, GEMFALL_BROWSER: process.execPath }, failToInstall)).toBe(process.execPath);
  expect(() => findBrowser({ ...NOWHERE, GEMFALL_BROWSER: 'netscape' }, failToInstall)).toThrow('netscape');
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
