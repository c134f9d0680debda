import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { readLevel } from '@gemfall/core/files';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

const CLI = fileURLToPath(new URL('../../../../cli/dist/main.js', import.meta.url));

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const pick = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
export const cell = (page: Page, name: string) => page.locator(`.easel [data-cell=${name}]`);
export const expectCell = (page: Page, label: string) =>
  expect.poll(() => cell(page, label.split(',')[0]).getAttribute('aria-label')).toBe(label);
export const textOf = (page: Page, region: string) => () => page.getByRole('region', { name: region }).innerText();

export async function centreOf(page: Page, name: string) {
  const { x, y, width, height } = (await cell(page, name).boundingBox()) as DOMRect;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page: Page, from: string, to: string) {
  await cell(page, from).hover();
  await page.mouse.down();
  const { x, y } = await centreOf(page, to);
  await page.mouse.move(x, y);
  await page.mouse.up();
}

export async function exportFile(page: Page, format = 'JSON') {
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-editor-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await button(page, 'Export').click();
  await pick(page, format);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  await page.keyboard.press('Escape');
  return { path, level: readLevel(readFileSync(path), { fileName: path }) };
}

export async function importFile(page: Page, name: string, text: string) {
  if (!(await page.getByRole('dialog').isVisible())) await button(page, 'Import').click();
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** The moves that the built command line finds for a level file. */
export async function solveFile(path: string, ...options: string[]): Promise<string[]> {
  const args = [CLI, 'solve', path, '--json', '--nodes', '100000', ...options];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout).moves;
}
