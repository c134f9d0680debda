import { lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { findFormat, PROJECT_FILE } from '@gemfall/core/files';
import schema from '@gemfall/core/project.schema.json' with { type: 'json' };
import type { Command } from 'commander';
import { usageFault } from '../faults.js';
import { loadPlugins, pluginFormats } from '../input/plugins.js';
import { findProject } from '../input/project.js';
import { examples } from '../options/examples.js';
import { addPluginOption, type LevelOptions } from '../options/shared.js';
import { print, printWarning } from '../output/streams.js';
import { plainText } from '../output/text.js';
import { replaceFile } from '../output/write-file.js';

/** Hidden, so that no command takes it for a level. */
const SCHEMA_FILE = '.gemfall.schema.json';

const MAPPING = `# For levels in your own JSON or YAML: your keys and symbols, and Gemfall's.
# files:
#   keys: { grid: board, grid_width: width, grid_height: height, move_count: moves }
#   legend: { 0: "?", 1: R, 2: B, box: X, null: _ }
#   firstRow: bottom`;

/** All but the format is a comment, so that levels read as they did until their owner says otherwise. */
const template = (from?: string): string => `# yaml-language-server: $schema=${SCHEMA_FILE}
version: 1

# The rules of every level. A level's own rules are changes to these.
# rules: { preset: modern, finale: false }

# What a level has unless it says otherwise.
# defaults: { colors: 5, moves: 25 }

# The order of play. Levels that are left out follow, by name.
# order: [intro, caves, boss]

# The win rates that analyze and tune aim at, and the bot that plays.
# targets: { default: 0.4-0.6, boss: 0.15-0.3 }
# bot: greedy

# Names and pictures for gemfall studio.
# skin: { gems: { red: { name: apple, picture: art/apple.png } } }

${from === undefined ? MAPPING : `files: { from: ${JSON.stringify(from)} }`}
`;

async function run(folder: string, { from, plugin }: LevelOptions): Promise<void> {
  await loadPlugins(plugin);
  const text = template(from && findFormat(from, pluginFormats()).name);
  const file = join(folder, PROJECT_FILE);
  if (lstatSync(file, { throwIfNoEntry: false })) throw usageFault(`${file} exists already`);
  const above = findProject(folder);
  mkdirSync(folder, { recursive: true });
  replaceFile(join(folder, SCHEMA_FILE), `${JSON.stringify(schema)}\n`);
  replaceFile(file, text);
  if (above) printWarning(`the levels in ${folder} no longer take anything from ${above.file}`);
  print(plainText(`Wrote ${file}. Every command now reads the levels in and below its folder through it.`));
}

export function define(command: Command): void {
  command
    .description(`start a project: a ${PROJECT_FILE} with what a pack's levels share`)
    .argument('[folder]', 'where the levels are', '.')
    .option('--from <format>', 'their format: jelly-garden, juice-fresh, candy-kit, or that of a --plugin');
  addPluginOption(command);
  command
    .addHelpText(
      'after',
      examples({
        'init levels/': 'write a project to fill in',
        'init Assets/Resources/Levels --from candy-kit': "work on a kit's files in place",
      }),
    )
    .action(run);
}
