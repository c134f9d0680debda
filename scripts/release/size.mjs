// What playing a game adds to a page: core, bundled and minified as Vite does it, without RxJS.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';

const BUDGET_BYTES = 34_000;

const { output } = await build({
  input: join(import.meta.dirname, 'consumers', 'page.js'),
  external: ['rxjs'],
  resolve: { alias: { '@gemfall/core': join(import.meta.dirname, '../../packages/core/dist/index.js') } },
  output: { minify: true },
  write: false,
});
const [{ code, modules, imports }] = output;
const bytes = gzipSync(code).length;
console.log(`Playing a game with core adds ${bytes} bytes gzipped; the budget is ${BUDGET_BYTES}.`);

if (imports.some((name) => name !== 'rxjs')) throw new Error(`left out of the measure: ${imports}`);
if (bytes >= BUDGET_BYTES) {
  const largest = Object.entries(modules).sort(([, a], [, b]) => b.renderedLength - a.renderedLength);
  console.error('The largest modules, in bytes before minifying:');
  for (const [id, { renderedLength }] of largest.slice(0, 25)) console.error(renderedLength, id.split('dist').at(-1));
  process.exit(1);
}
