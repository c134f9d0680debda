import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import { manualPages, ROOT } from './samples.js';

function outlineOf(path: string) {
  const [targets, anchors] = [[], []];
  marked.walkTokens(marked.lexer(readFileSync(path, 'utf8')), (token) => {
    if (token.type === 'link' || token.type === 'image') targets.push(token.href);
    if (token.type === 'heading')
      anchors.push(
        token.text
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  });
  return { targets, anchors };
}

it.each(manualPages())('every link in %s leads to a file and a heading that exist', (page) => {
  const broken = outlineOf(join(ROOT, page)).targets.filter((target) => {
    if (/^https?:/.test(target)) return false;
    const [file, anchor] = target.split('#');
    const path = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
    return !existsSync(path) || (anchor !== undefined && !outlineOf(path).anchors.includes(anchor));
  });
  expect(broken).toEqual([]);
});
