// Bundles dist/gemfall.js, which imports nothing and holds its worker's script as text.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const WORKER_ID = 'gemfall:hint-worker';
const dist = join(import.meta.dirname, '../dist');
const libraries = new Set();

async function bundle(input, plugins = []) {
  const { output } = await build({ input, plugins, platform: 'browser', output: { minify: true }, write: false });
  for (const [id, { renderedLength }] of Object.entries(output[0].modules)) {
    const folder = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0];
    if (folder && renderedLength > 0) libraries.add(folder);
  }
  return output[0].code;
}

function licenceOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version}\n\n${readFileSync(join(folder, file), 'utf8')}`;
}

const worker = await bundle(fileURLToPath(new URL('hint-worker.js', import.meta.resolve('@gemfall/worker'))));
const workerAsText = {
  name: 'worker-as-text',
  resolveId: (id) => (id === WORKER_ID ? id : null),
  load: (id) => (id === WORKER_ID ? `export default ${JSON.stringify(worker)};` : null),
};
const code = await bundle(join(import.meta.dirname, 'gemfall.js'), [workerAsText]);
const banner = '/*! Gemfall, MIT licence. gemfall.licenses.txt has those of the libraries within. */\n';
writeFileSync(join(dist, 'gemfall.js'), banner + code);
writeFileSync(join(dist, 'gemfall.licenses.txt'), [...libraries].sort().map(licenceOf).join('\n\n'));
