// rolldown keeps top-level `const`, which lets V8 treat the kernel's scratch arrays as constants.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfig } from 'rolldown';

const LIBRARY_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

const readManifest = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { version, optionalDependencies } = readManifest(new URL('package.json', import.meta.url));
const folderOf = (specifier) => dirname(createRequire(import.meta.url).resolve(specifier));

/** Names this exact build, so that saved results and queue workers of any other are recognised. */
const describeBuild = {
  name: 'describe-build',
  generateBundle(_options, bundle) {
    const hash = createHash('sha256');
    for (const name of Object.keys(bundle).sort()) hash.update(bundle[name].code ?? '');
    const manifest = { type: 'commonjs', version: `${version}+${hash.digest('hex').slice(0, 8)}` };
    this.emitFile({ type: 'asset', fileName: 'package.json', source: `${JSON.stringify(manifest)}\n` });
  },
};

/** The licences of the bundled libraries ask to travel with their code. */
const collectLicences = {
  name: 'collect-licences',
  generateBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds);
    const folders = new Set(modules.flatMap((id) => LIBRARY_FOLDER.exec(id)?.[0] ?? []));
    const notices = [...folders].sort().map((folder) => {
      const { name, license } = readManifest(join(folder, 'package.json'));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
    });
    this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-LICENSES.txt', source: notices.join('\n\n') });
  },
};

/** `gemfall studio` serves this page from beside the program. */
const copyStudioPage = {
  name: 'copy-studio-page',
  writeBundle({ dir }) {
    cpSync(new URL('../web/dist-studio', import.meta.url), join(dir, 'studio'), { recursive: true });
    // Unlike the program around it, the page is ES modules.
    writeFileSync(join(dir, 'studio/package.json'), '{ "type": "module" }\n');
  },
};

export default defineConfig({
  // piscina starts its threads from a worker.js beside its own code.
  input: { main: 'src/main.ts', thread: 'src/jobs/thread.ts', worker: join(folderOf('piscina'), 'worker.js') },
  platform: 'node',
  external: [...Object.keys(optionalDependencies), '@napi-rs/nice'],
  // RxJS gives Node its CommonJS build, from which nothing unused can be dropped.
  resolve: { alias: { rxjs: join(folderOf('rxjs/package.json'), 'dist/esm/index.js') } },
  plugins: [describeBuild, collectLicences, copyStudioPage],
  // CommonJS spares the process, and each thread, the start-up of the ES module loader.
  output: {
    dir: 'dist',
    format: 'cjs',
    strict: true,
    sourcemap: true,
    cleanDir: true,
    chunkFileNames: '[name]-[hash].js',
    // Within one chunk the hot loops call each other directly, and not through a module's exports.
    codeSplitting: { groups: [{ name: 'engine', test: /packages[\\/](core|solver)[\\/]dist[\\/](?!files|link)/ }] },
  },
});
