import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { GemfallError, type Level, makePosition } from '@gemfall/core';
import { type Audit, auditLog, type Difference } from '@gemfall/core/audit';
import type { Command } from 'commander';
import { ExitStatus, reportStatus } from '../exit-status.js';
import { messageOf } from '../faults.js';
import { expandInputs } from '../input/expand.js';
import { type LoadOptions, loadLevel } from '../input/load.js';
import { loadPlugins } from '../input/plugins.js';
import { fileSource, type Source } from '../input/sources.js';
import { examples } from '../options/examples.js';
import { addJsonOption, addPluginOption, type FormatOptions, type PluginOptions } from '../options/shared.js';
import { colors } from '../output/colors.js';
import { print, printError } from '../output/streams.js';
import { counted, jsonLine, plainText } from '../output/text.js';

const GAP = ' '.repeat(4);

/** The lines of one grid, all of one length, with the cells that differ in brackets. */
function drawGrid(title: string, rows: readonly string[], marked: readonly string[], width: number): string[] {
  const grid = rows.map((row) => row.split(' '));
  const length = Math.max(title.length, 3 + grid[0].length * (width + 2));
  const letters = grid[0].map((_, column) => ` ${makePosition({ row: 0, column })[0].padEnd(width)} `);
  const drawRow = (texts: string[], row: number): string => {
    const cells = texts.map((text, column) => {
      const framed = marked.includes(makePosition({ row, column })) ? `[${colors.inverse(text)}]` : ` ${text} `;
      return framed + ' '.repeat(width - text.length);
    });
    const rest = length - 3 - texts.length * (width + 2);
    return `${colors.dim(String(row + 1).padStart(2))} ${cells.join('')}${' '.repeat(rest)}`;
  };
  return [title.padEnd(length), colors.dim(`   ${letters.join('')}`.padEnd(length)), ...grid.map(drawRow)];
}

function describe(
  file: string,
  { at, line, move, cells, round, rule, message, shows, logged, played }: Difference,
): string[] {
  const width = Math.max(...[...logged, ...played].flatMap((row) => row.split(' ')).map(({ length }) => length));
  const title = (side: string): string => (shows === 'board' ? side : `${side}: ${shows}`);
  const left = drawGrid(title('The log'), logged, cells, width);
  const right = drawGrid(title('The rules'), played, cells, width);
  const place = move === null ? 'as dealt' : `at action ${at}, ${move}`;
  const inPlay = [round && `round ${round}`, rule].filter(Boolean).join(', ');
  const aside = inPlay ? `in play: ${inPlay}` : cells.length > 0 ? 'no rule touched those cells' : '';
  return [
    colors.bold(plainText(`${file}: differs ${place} (line ${line})`)),
    ...[message, aside].filter(Boolean).map((text) => `  ${plainText(text)}`),
    '',
    ...left.map((text, row) => (text + GAP + right[row]).trimEnd()),
    '',
  ];
}

/** A level that the log names is read from the log's folder, and so through that level's own project. */
function audit(source: Source, options: LoadOptions): Audit {
  const levelAt = (path: string): Level => {
    const file = resolve(dirname(source.fileName ?? '.'), path.replaceAll('\\', '/'));
    try {
      return loadLevel(fileSource(file), { ...options, quiet: true }).level;
    } catch (error) {
      throw new GemfallError('invalid-level', `${path}: ${messageOf(error)}`);
    }
  };
  return auditLog(source.read(), { plugins: options.plugins, levelAt });
}

/** A folder stands for its logs, and not for its levels. */
function logsAt(name: string): string[] {
  if (!statSync(name, { throwIfNoEntry: false })?.isDirectory()) return [name];
  const logs = readdirSync(name, { recursive: true, encoding: 'utf8' }).filter((file) => /\.jsonl$/i.test(file));
  return (logs.length > 0 ? logs.sort(new Intl.Collator('en', { numeric: true }).compare) : ['*.jsonl']).map((file) =>
    join(name, file),
  );
}

async function run(names: string[], { plugin, json }: PluginOptions & FormatOptions): Promise<void> {
  const plugins = await loadPlugins(plugin);
  for (const source of await expandInputs(names.flatMap(logsAt))) {
    const { file } = source;
    try {
      const result = audit(source, { plugins });
      if (result.status === 'differs') reportStatus(ExitStatus.differs);
      if (json) print(jsonLine({ file, ...result }));
      else if (result.status === 'same')
        print(plainText(`${file}: the same, over ${counted(result.actions, 'action')}`));
      else print(describe(file, result).join('\n'));
    } catch (error) {
      if (json) print(jsonLine({ file, status: 'error', message: messageOf(error) }));
      else printError(`${file}: ${messageOf(error)}`);
      reportStatus(ExitStatus.badInput);
    }
  }
}

export function define(command: Command): void {
  command
    .description("play your game's logs with its own chance, and show where the rules differ")
    .argument('[logs...]', 'logs, globs or folders of .jsonl files; "-" or none for standard input');
  addPluginOption(command);
  addJsonOption(command);
  command.action(run).addHelpText(
    'after',
    examples({
      'audit logs/': 'exit with 1 if any game in the folder went otherwise than the rules say',
      'replay level.yaml --moves "c3-c4" --log': 'see what a log looks like',
    }),
  );
}
