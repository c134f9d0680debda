// What playing a game adds to a page, bundled and minified as Vite does it.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';

const built = (name) => join(import.meta.dirname, `../../packages/${name}/dist/index.js`);
const consumer = (name) => join(import.meta.dirname, 'consumers', name);

async function measure(consumers, external) {
  const page = consumers.map((name) => `export * from ${JSON.stringify(consumer(name))};`).join('\n');
  const { output } = await build({
    input: 'page',
    external,
    plugins: [
      { name: 'page', resolveId: (id) => (id === 'page' ? id : null), load: (id) => (id === 'page' ? page : null) },
    ],
    resolve: { alias: { '@gemfall/core': built('core'), '@gemfall/board': built('board') } },
    output: { minify: true },
    write: false,
  });
  const [{ code, modules, imports }] = output;
  if (imports.some((name) => !external.includes(name))) throw new Error(`left out of the measure: ${imports}`);
  return { bytes: gzipSync(code).length, modules };
}

function check(what, { bytes, modules }, budget) {
  console.log(`${what} adds ${bytes} bytes gzipped; the budget is ${budget}.`);
  if (bytes < budget) return;
  const largest = Object.entries(modules).sort(([, a], [, b]) => b.renderedLength - a.renderedLength);
  console.error('The largest modules, in bytes before minifying:');
  for (const [id, { renderedLength }] of largest.slice(0, 25)) console.error(renderedLength, id.split('dist').at(-1));
  process.exitCode = 1;
}

// The target is 34,000, which is not met; the budget keeps the gap from growing.
check('Playing a game with core, RxJS aside,', await measure(['page.js'], ['rxjs']), 42_000);

// The board answers for whatever more it needs of core and RxJS.
const [without, withBoard] = [await measure(['page.js'], []), await measure(['page.js', 'board.js'], [])];
check('The board', { ...withBoard, bytes: withBoard.bytes - without.bytes }, 30_000);
