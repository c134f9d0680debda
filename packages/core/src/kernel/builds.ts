// Only kernels import this, so a page that just plays a game never loads the binaries.
import type { PluginCalls } from '../engine/host.js';
import * as script from '../engine/index.js';
import type { BoardSize } from '../rules/plugin.js';
import { Bench, scriptBench } from './bench.js';
import { BINARIES } from './binaries.generated.js';

export type BuildName = 'webassembly' | 'javascript';

/** One source, compiled either way. From WebAssembly, a boolean comes back as 0 or 1. */
export interface Build {
  readonly name: BuildName;
  readonly engine: typeof script;
  readonly bench: Bench;
}

// Copied into a plain object, since a module's exports are slower to call through.
const scriptBuild: Build = { name: 'javascript', engine: { ...script }, bench: scriptBench };
const instances = new Map<object, Build>();

function instantiate({ base64, laneBits, vectors }: (typeof BINARIES)[number]): Build {
  const outside = { plugins: null as PluginCalls | null };
  const host: PluginCalls = {
    pluginCleared: (round, count) => outside.plugins?.pluginCleared(round, count),
    pluginColor: (x) => outside.plugins?.pluginColor(x) as number,
    pluginGoalLeft: (goal) => outside.plugins?.pluginGoalLeft(goal) as number,
  };
  try {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
    const { memory, ...calls } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { host: { ...host } }).exports;
    const engine = calls as unknown as typeof script;
    const heap = new Int32Array((memory as WebAssembly.Memory).buffer);
    const bench = new Bench(heap, 4 * vectors, laneBits === 16, engine.drawForColumn, outside);
    return { name: 'webassembly', engine, bench };
  } catch {
    // An old browser or a content security policy. The other build plays the same game, more slowly.
    return scriptBuild;
  }
}

/** Of the binaries, the smallest with room for the board. Each is compiled when it is first needed. */
export function buildFor({ width, height }: BoardSize, name: BuildName = 'webassembly'): Build {
  const binary = BINARIES.find(({ laneBits, vectors }) => height <= laneBits && width * laneBits <= 128 * vectors);
  if (!binary || name === 'javascript') return scriptBuild;
  const build = instances.get(binary) ?? instantiate(binary);
  instances.set(binary, build);
  return build;
}
