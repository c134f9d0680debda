// Compiles src/engine and the mechanics' stages to WebAssembly, once for each size of board, and writes the binaries
// into src/kernel/binaries.generated.ts. It does nothing if that file is of the same sources.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import { toAssemblyScript } from './assembly-source.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const target = join(root, 'src/kernel/binaries.generated.ts');

/** Smallest first: up to 8 columns of 16 rows, 16 columns of 16 rows, and any board. */
const SIZES = [
  { laneBits: 16, vectors: 1 },
  { laneBits: 16, vectors: 2 },
  { laneBits: 32, vectors: 8 },
];
/** Room for Supply.End words. The engine has no data of its own, so the compiler's are put at the very end. */
const PAGES = 96;
const TWINS = ['lanes.ts', 'host.ts'];

function hashSources() {
  const hash = createHash('sha256').update(asc.version);
  for (const folder of ['assembly', 'scripts', 'src/engine', 'src/mechanics']) {
    const names = readdirSync(join(root, folder), { recursive: true }).filter((name) =>
      /(?<!\.test)\.(ts|mjs)$/.test(name),
    );
    for (const name of names.sort()) hash.update(readFileSync(join(root, folder, name)));
  }
  return hash.digest('hex').slice(0, 16);
}

async function compile(size) {
  const readFile = (name) => {
    const isTwin = TWINS.includes(basename(name));
    const path = isTwin ? join(root, 'assembly', basename(name)) : join(root, name);
    return existsSync(path) ? toAssemblyScript(readFileSync(path, 'utf8'), size) : null;
  };
  let binary;
  const flags = [
    ...['-O3', '--runtime', 'stub', '--enable', 'simd', '--noAssert', '--use', 'abort=', '--outFile', 'engine.wasm'],
    ...['--use', `LANE_BITS=${size.laneBits}`, '--use', `VECTORS=${size.vectors}`],
    ...['--initialMemory', PAGES, '--maximumMemory', PAGES, '--memoryBase', (PAGES - 1) * 65536].map(String),
    // Profiles then show the functions' names.
    ...(process.env.GEMFALL_PROFILE ? ['--debug'] : []),
  ];
  const { error, stderr } = await asc.main(['src/engine/index.ts', ...flags], {
    readFile,
    writeFile(name, contents) {
      if (name.endsWith('.wasm')) binary = contents;
    },
  });
  if (error) throw new Error(stderr.toString());
  return { ...size, base64: Buffer.from(binary).toString('base64') };
}

const heading = `// Written by scripts/build-engine.mjs from sources ${hashSources()}${process.env.GEMFALL_PROFILE ? '+' : ''}.\n`;
if (!existsSync(target) || !readFileSync(target, 'utf8').startsWith(heading)) {
  const binaries = [];
  for (const size of SIZES) binaries.push(await compile(size));
  const type = 'readonly { laneBits: number; vectors: number; base64: string }[]';
  writeFileSync(target, `${heading}export const BINARIES: ${type} = ${JSON.stringify(binaries, null, 2)};\n`);
}
