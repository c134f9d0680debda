import type { Page } from 'playwright-core';
import { onTestFinished, vi } from 'vitest';
import { notices$ } from '../app/notices.js';
import { isUnsaved, recordNames, writeRecord } from '../storage/records.js';

export const asText = (records: object) =>
  Object.fromEntries(
    Object.entries(records).map(([key, record]) => [key, typeof record === 'string' ? record : JSON.stringify(record)]),
  );

/** For a page about to open: storage starts with these records. */
export const holding = (records: object) => (page: Page) =>
  page.addInitScript(
    (given) => void (localStorage.length === 0 && Object.assign(localStorage, given)),
    asText(records),
  );

/** Records that hold this many stars, as the last release kept them. */
export const withStars = (count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `gemfall:result:level/${index}`,
      { version: 1, data: { stars: 1, score: 9 } },
    ]),
  );

export const fillStorage = (page: Page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage[`filler ${size}`] = 'x'.repeat(size);
      } catch {}
    }
  });

function fakeStorage(items: Record<string, string>, quota: () => number) {
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, text: string) {
      if (JSON.stringify({ ...items, [key]: text }).length > quota()) throw new RangeError('full');
      items[key] = text;
    },
  };
  return Object.setPrototypeOf(items, methods);
}

/** What follows runs as in a new tab, outside a browser. */
export const enterNewTab = () =>
  vi.stubGlobal(
    'sessionStorage',
    fakeStorage({}, () => Number.POSITIVE_INFINITY),
  );

/** Local storage for a test outside a browser. After `fill` it has no room to grow. */
export function stubStorage(records: object = {}) {
  let quota = Number.POSITIVE_INFINITY;
  const items: Record<string, string> = fakeStorage(asText(records), () => quota);
  vi.stubGlobal('localStorage', items);
  enterNewTab();
  notices$.next([]);
  onTestFinished(() => {
    for (const name of recordNames().filter(isUnsaved)) writeRecord(name, null);
    vi.unstubAllGlobals();
  });
  const fill = () => {
    quota = JSON.stringify(items).length;
  };
  return { items, fill };
}
