import type { Skin } from '@gemfall/board';
import { type Level, type LevelFile, type Plugin, parseLevel } from '@gemfall/core';
import { messageOf, notify } from '../app/notices.js';
import { wearSkin } from '../art/skin.js';
import { solveWith } from '../solver/client.js';
import { call } from './api.js';
import { importPlugins } from './plugins.js';

/** Those of `gemfall studio --plugin` that a browser can run. */
export const plugins: Plugin[] = [];

/** A level that names no plugin was read without any. */
export const withPluginsNamed = (data: LevelFile): LevelFile => ({ plugins: [], ...data });

export const levelOf = (data: LevelFile): Level => parseLevel(withPluginsNamed(data), { plugins });

const warn = (text: string): void => notify(text, { label: 'OK', run: () => {} });

/** Takes on the project's skin and the plugins. Call it before anything is drawn. */
export async function takeSetup(): Promise<void> {
  const setup = await call('setup', {});
  for (const warning of setup.warnings) warn(`Warning: ${warning}.`);
  try {
    if (setup.skin) wearSkin(setup.skin as Skin);
  } catch (error) {
    warn(`The project's skin is not used: ${messageOf(error)}.`);
  }
  const loaded: string[] = [];
  for (const address of setup.plugins.map((path) => new URL(path, location.href).href)) {
    try {
      plugins.push(...(await importPlugins(address)));
      loaded.push(address);
    } catch (error) {
      warn(
        `A plugin cannot run in a browser, so its levels can be measured and tuned but not edited. ${messageOf(error)}`,
      );
    }
  }
  const options = { type: 'module', name: JSON.stringify(loaded) } as const;
  if (loaded.length > 0) solveWith(() => new Worker('plugin-worker.js', options));
}
