// What playing a game adds to a page, bundled and minified as Vite does it. The budgets are there to catch accidents.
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
  const [{ code, imports }] = output;
  if (imports.some((name) => !external.includes(name))) throw new Error(`left out of the measure: ${imports}`);
  return gzipSync(code).length;
}

function check(what, bytes, budget) {
  console.log(`${what} adds ${bytes} bytes gzipped; the budget is ${budget}.`);
  if (bytes >= budget) process.exitCode = 1;
}

check('Playing a game with core, RxJS aside,', await measure(['page.js'], ['rxjs']), 60_000);

// The board answers for whatever more it needs of core and RxJS.
const [without, withBoard] = [await measure(['page.js'], []), await measure(['page.js', 'board.js'], [])];
check('The board', withBoard - without, 45_000);
