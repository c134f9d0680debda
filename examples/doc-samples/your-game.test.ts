import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { marked, type Tokens } from 'marked';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT } from './samples.js';

const page = marked.lexer(readFileSync(join(ROOT, 'docs/build/your-game.md'), 'utf8'));
const blocks = page.filter((token): token is Tokens.Code => token.type === 'code');

it("the page that starts from a studio's own files works as it says", () => {
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-your-game-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const run = (line: string) =>
    spawnSync(process.execPath, [join(ROOT, 'apps/cli/dist/main.js'), ...line.split(' ').slice(1)], {
      cwd: folder,
      encoding: 'utf8',
    });

  // A block is commands, or the file that its fence names.
  const written = new Map<string, string>();
  for (const { lang = '', text } of blocks) {
    const [, name] = lang.split(' ');
    if (name) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
      written.set(name, text);
    } else {
      for (const line of text.split('\n')) {
        const { status, stdout, stderr } = run(line);
        expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
      }
    }
  }

  expect(read('levels/2.json')).not.toBe(written.get('levels/2.json'));
  for (const name of ['levels/1.json', 'levels/2.json']) {
    expect(read(name).replace(/"move_count": \d+/, '"move_count": 30')).toBe(written.get(name));
  }
  writeFileSync(join(folder, 'levels/gemfall.yaml'), read('levels/gemfall.yaml').replace('beside, blast', 'blast'));
  const [, audit, compare] = blocks[blocks.length - 1].text.split('\n');
  expect([run(audit).status, run(compare).status]).toEqual([1, 1]);
});
