// Compiles assembly/ into the checked-in src/kernel/simd-binary.ts. With --check, fails if that is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const baseDir = fileURLToPath(new URL('..', import.meta.url));
const target = new URL('../src/kernel/simd-binary.ts', import.meta.url);
const flags =
  '-O3 --runtime stub --enable simd --importMemory --noExportMemory --initialMemory 1 --noAssert --outFile simd.wasm';

let binary;
const writeFile = (_name, contents) => {
  binary = contents;
};
const { error, stderr } = await asc.main(['assembly/index.ts', '--baseDir', baseDir, ...flags.split(' ')], {
  writeFile,
});
if (error) {
  console.error(stderr.toString());
  process.exit(1);
}

const source = `// Written by \`npm run build:simd\` from assembly/.
export const SIMD_BINARY: string =
  '${Buffer.from(binary).toString('base64')}';
`;
if (!process.argv.includes('--check')) writeFileSync(target, source);
else if (readFileSync(target, 'utf8').replaceAll('\r', '') !== source) {
  console.error('src/kernel/simd-binary.ts is out of date; run `npm run build:simd` in packages/core');
  process.exit(1);
}
