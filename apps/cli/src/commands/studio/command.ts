import { once } from 'node:events';
import type { Setup } from '@gemfall/web/studio-protocol';
import type { Command } from 'commander';
import { fingerprint, pluginsFingerprint } from '../../batch/fingerprint.js';
import { buildVersion } from '../../build.js';
import { ExitStatus } from '../../exit-status.js';
import { loadPlugins } from '../../input/plugins.js';
import { type FoundProject, findProject } from '../../input/project.js';
import { withRunner } from '../../jobs/runner.js';
import { BOT_CHOICES, botName, checkBotsFirst } from '../../lab/bots.js';
import { examples } from '../../options/examples.js';
import { addJobsOption, addReadingOptions, type JobOptions, type LevelOptions } from '../../options/shared.js';
import { wholeNumber } from '../../options/values.js';
import { print } from '../../output/streams.js';
import { plainText } from '../../output/text.js';
import { type BotFlags, Bots } from './bots.js';
import { answererOf } from './calls.js';
import { FigureCache } from './figure-cache.js';
import { Folder } from './folder.js';
import { LevelFiles } from './level-files.js';
import { Pack } from './pack.js';
import { pluginModules } from './plugin-modules.js';
import { listen } from './server.js';
import { wholeSkin } from './skin.js';
import { followDisk } from './watcher.js';

interface Options extends LevelOptions, JobOptions, BotFlags {
  readonly port?: number;
}

/** A browser keeps unsaved edits by port, so a folder gets the same one each time. */
const usualPort = ({ root }: Folder): number => 20_000 + (Number.parseInt(fingerprint(root).slice(0, 8), 16) % 10_000);

/** The pack's screen tells of a faulty project. */
function projectOf({ root }: Folder): FoundProject | undefined {
  try {
    return findProject(root);
  } catch {
    return undefined;
  }
}

function setupOf(folder: Folder, plugins: readonly string[]): Setup {
  const warnings: string[] = [];
  const found = projectOf(folder);
  return { skin: found ? wholeSkin(found, (warning) => warnings.push(warning)) : null, plugins, warnings };
}

async function run(name: string, options: Options): Promise<void> {
  const folder = new Folder(name);
  const files = new LevelFiles(folder, { ...options, plugins: await loadPlugins(options.plugin) });
  const { texts, entries } = await pluginModules(options.plugin);
  const cache = new FigureCache(folder, `${buildVersion()} ${pluginsFingerprint(options.plugin)}`);
  // The main thread answers the page.
  const threads = { ...options, keepMainFree: true };
  await withRunner(threads, async (runner) => {
    const pack = new Pack(files, new Bots(runner, options), cache);
    const answer = answererOf(pack, () => setupOf(folder, entries));
    const server = await listen(options.port === undefined ? [usualPort(folder), 0] : [options.port], answer, texts);
    print(`The studio for ${plainText(name)} is at\n\n  ${server.address}\n\nCtrl-C stops it.`);
    const stopFollowing = followDisk(pack, projectOf(folder)?.file);
    if (!runner.signal.aborted) await once(runner.signal, 'abort');
    server.close();
    cache.save();
    await stopFollowing();
    print('The studio has stopped.');
  });
  // Ctrl-C is how a studio is meant to end.
  process.exitCode = ExitStatus.ok;
}

export function define(command: Command): void {
  checkBotsFirst(command);
  command
    .description('see, edit, order and tune a folder of levels in the browser')
    .argument('[folder]', 'the folder of levels', '.')
    .option('--port <n>', 'the port on this machine (default: one that goes with the folder)', wholeNumber(0, 65_535))
    .option('--bot <name>', `any of ${BOT_CHOICES} (default: the project's, or greedy)`, botName)
    .option('--games <n>', 'games for each level', wholeNumber(1, 1_000_000), 300);
  addJobsOption(command);
  addReadingOptions(command);
  command.addHelpText('after', examples({ 'studio levels/': 'open the address that this prints' })).action(run);
}
