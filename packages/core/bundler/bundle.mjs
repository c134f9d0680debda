// Replaces the modules that tsc wrote into dist with a few files that cost a page less. The types stay as they are.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { transformAsync } from '@babel/core';
import { rolldown } from 'rolldown';
import { minify } from 'terser';
import { inlineOperators, testIntegersDirectly } from './engine-passes.mjs';
import { shortenInternalNames } from './internal-names.mjs';
import { followOrder } from './order.mjs';
import { guardShortcuts } from './shortcuts.mjs';
import { inlineConstants, inlineNumbers, markPure, useConstants, useLet } from './syntax-passes.mjs';

const dist = join(import.meta.dirname, '../dist');
const ENTRIES = ['index', 'kernel/index', 'files/index', 'link/index'];
/** These stay as tsc wrote them, so that the web game's build can replace them. */
const BINARIES = /binaries(\.generated)?\.js/;
const isBuilt = (id) => id.startsWith(dist);
const isEngine = (id) => /[\\/]dist[\\/](engine[\\/]|mechanics[\\/].*stage\.js)/.test(id);

const rewrite = (code, ...visitors) =>
  transformAsync(code, {
    plugins: visitors.map((visitor) => () => ({ visitor })),
    ...{ babelrc: false, configFile: false, compact: false, sourceMaps: true, inputSourceMap: false },
  });

/** Variables and functions keep their names, for stack traces; a page's own minifier shortens them. */
const compress = (code) =>
  minify(code, {
    module: true,
    ecma: 2022,
    mangle: false,
    compress: { passes: 2, pure_getters: true },
    sourceMap: true,
  });

const forPages = (change) => ({
  renderChunk: (code, { name }) => (name === 'shared' || name === 'index' ? change(code) : null),
});

const forEngine = (id) => [guardShortcuts(id, join(dist, 'shortcuts.js')), testIntegersDirectly];
const inlineLimits = inlineNumbers('LIMITS', (await import('../dist/level/level.js')).LIMITS);

const steps = [
  { load: (id) => (isBuilt(id) ? { code: readFileSync(id, 'utf8'), map: readFileSync(`${id}.map`, 'utf8') } : null) },
  {
    transform: (code, id) =>
      isBuilt(id) ? rewrite(code, shortenInternalNames, inlineLimits, ...(isEngine(id) ? forEngine(id) : [])) : null,
  },
  forPages((code) => rewrite(code, inlineOperators, useConstants)),
  forPages((code) => rewrite(code, inlineConstants)),
  forPages(compress),
  forPages((code) => rewrite(code, followOrder)),
  forPages((code) => rewrite(code, useLet, markPure)),
];

/** Whatever a game needs but RxJS, which the other entries do without. */
function isShared(id, graph) {
  const { importedIds, importers } = graph.getModuleInfo(id);
  const main = join(dist, 'index.js');
  const isNeeded = (module) => module === main || graph.getModuleInfo(module).importers.some(isNeeded);
  return !importedIds.includes('rxjs') && importers.some(isNeeded);
}

const bundle = await rolldown({
  input: Object.fromEntries(ENTRIES.map((entry) => [entry, join(dist, `${entry}.js`)])),
  external: [/^[@a-z][^:]*$/, BINARIES],
  makeAbsoluteExternalsRelative: false,
  plugins: steps.map((step, index) => ({ name: `step ${index + 1}`, ...step })),
  checks: { pluginTimings: false },
});
const { output } = await bundle.write({
  dir: dist,
  sourcemap: true,
  minify: false,
  minifyInternalExports: false,
  chunkFileNames: '[name].js',
  codeSplitting: { groups: [{ name: (id, graph) => (isShared(id, graph) ? 'shared' : null) }] },
});
const written = new Set(output.map(({ fileName }) => join(dist, fileName)));
for (const name of readdirSync(dist, { recursive: true }))
  if (/\.js(\.map)?$/.test(name) && !BINARIES.test(name) && !written.has(join(dist, name))) rmSync(join(dist, name));
