import { BOTS, type Bot, type BotName, isStandardBot } from '@gemfall/solver';
import type { Command } from 'commander';
import { usageFault } from '../faults.js';
import { loadPlugins, pluginBots } from '../input/plugins.js';
import { projectBot } from '../input/project.js';

const STANDARD_BOTS = [...BOTS, 'skill-0 to skill-100'];
export const BOT_CHOICES: string = `${STANDARD_BOTS.join(', ')}, or one from a --plugin`;

export const botName = (text: string): BotName => text.trim().toLowerCase();

/** For a comma-separated list, in an option that may also be repeated. */
export const botNames = (text: string, earlier: BotName[] = []): BotName[] => [
  ...earlier,
  ...text.split(',').map(botName),
];

/** What the solver takes for a name. */
export const botFor = (name: BotName): BotName | Bot => pluginBots().find((bot) => bot.name === name) ?? name;

/** The bot that these files' project names, once it is known to exist. Plugins must have loaded. */
export function botOfProject(paths: readonly string[]): BotName | undefined {
  const name = projectBot(paths)?.toLowerCase();
  if (name === undefined || isStandardBot(name) || typeof botFor(name) !== 'string') return name;
  throw usageFault(`gemfall.yaml: there is no bot named "${name}". Expected one of ${BOT_CHOICES}.`);
}

/** Which names --bot may take is known only once the plugins have loaded. */
export function checkBotsFirst(command: Command): void {
  command.hook('preAction', async () => {
    const { bot = [], plugin } = command.opts<{ bot?: BotName | BotName[]; plugin?: string[] }>();
    await loadPlugins(plugin);
    const own = pluginBots().map(({ name }) => name);
    const unknown = [bot]
      .flat()
      .find((name) => !isStandardBot(name) && !own.some((other) => other.toLowerCase() === name));
    if (unknown !== undefined)
      throw usageFault(
        `--bot: there is no bot named "${unknown}". Expected one of ${[...STANDARD_BOTS, ...own].join(', ')}.`,
      );
    const misspelt = own.find((name) => name !== name.toLowerCase());
    if (misspelt) throw usageFault(`--plugin: the name of the bot "${misspelt}" must be in lower case`);
  });
}
