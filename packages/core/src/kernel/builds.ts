// Only kernels import this, so a page that just plays a game never loads the binaries.
import type { PluginCalls } from '../engine/host.js';
import * as script from '../engine/index.js';
import type { BoardSize } from '../rules/plugin.js';
import { BINARIES, type Binary } from './binaries.js';
import { EngineMemory, scriptMemory } from './engine-memory.js';
import { playsAsPinned } from './pinned-moves.js';

export type BuildName = 'webassembly' | 'javascript';

/** One source, compiled either way. From WebAssembly, a boolean comes back as 0 or 1. */
export interface Build {
  readonly name: BuildName;
  readonly engine: typeof script;
  readonly memory: EngineMemory;
}

// Copied into a plain object, since a module's exports are slower to call through.
const scriptBuild: Build = { name: 'javascript', engine: { ...script }, memory: scriptMemory };
const instances = new Map<Binary, { build: Build; uses: number }>();

function instantiate({ read, laneBits, vectors }: Binary): Build {
  const outside = { plugins: null as PluginCalls | null };
  const host: PluginCalls = {
    pluginCleared: (round, count) => outside.plugins?.pluginCleared(round, count),
    pluginColor: (x) => outside.plugins?.pluginColor(x) as number,
    pluginGoalLeft: (goal) => outside.plugins?.pluginGoalLeft(goal) as number,
  };
  try {
    const module = new WebAssembly.Module(read());
    const { memory: exported, ...calls } = new WebAssembly.Instance(module, { host: { ...host } }).exports;
    const engine = calls as unknown as typeof script;
    const heap = new Int32Array((exported as WebAssembly.Memory).buffer);
    const memory = new EngineMemory(heap, 4 * vectors, laneBits === 16, engine.drawForColumn, outside);
    return { name: 'webassembly', engine, memory };
  } catch {
    // An old browser, a content security policy or a failed download. The other build plays the same, more slowly.
    return scriptBuild;
  }
}

/**
 * Of the binaries, the smallest with room for the board. Each is compiled when it is first needed, and must then play
 * the pinned moves rightly. A browser compiles busy code again, perhaps wrongly, so it is retried at each doubling of its uses.
 */
export function buildFor({ width, height }: BoardSize, name: BuildName = 'webassembly'): Build {
  const binary = BINARIES.find(({ laneBits, vectors }) => height <= laneBits && width * laneBits <= 128 * vectors);
  if (!binary || name === 'javascript') return scriptBuild;
  const instance = instances.get(binary) ?? { build: instantiate(binary), uses: 0 };
  instances.set(binary, instance);
  instance.uses++;
  const isDue = instance.build !== scriptBuild && Number.isInteger(Math.log2(instance.uses));
  if (isDue && !playsAsPinned(instance.build.engine, instance.build.memory)) instance.build = scriptBuild;
  return instance.build;
}
