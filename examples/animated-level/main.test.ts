import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

// The release tests build it, and win it in a browser.
it('is at most 30 lines, and is the sample of the developers’ first page', () => {
  const source = read('main.js');
  expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(30);
  expect(/```js[^\n]*\n(.*?)```/s.exec(read('../../docs/build/README.md'))?.[1]).toBe(source);
});
