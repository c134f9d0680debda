import { BOTS, type Bot, type BotName } from '@gemfall/solver';
import type { Command } from 'commander';
import { usageFault } from '../faults.js';
import { loadPlugins, pluginBots } from '../input/plugins.js';

export const BOT_CHOICES: string = `${BOTS.join(', ')}, or one from a --plugin`;

export const botName = (text: string): BotName => text.trim().toLowerCase();

/** For a comma-separated list, in an option that may also be repeated. */
export const botNames = (text: string, earlier: BotName[] = []): BotName[] => [
  ...earlier,
  ...text.split(',').map(botName),
];

/** What the solver takes for a name. */
export const botFor = (name: BotName): BotName | Bot => pluginBots().find((bot) => bot.name === name) ?? name;

/** Which names --bot may take is known only once the plugins have loaded. */
export function checkBotsFirst(command: Command): void {
  command.hook('preAction', async () => {
    const { bot = [], plugin } = command.opts<{ bot?: BotName | BotName[]; plugin?: string[] }>();
    await loadPlugins(plugin);
    const known = [...BOTS, ...pluginBots().map(({ name }) => name)];
    const unknown = [bot].flat().find((name) => !known.some((other) => other.toLowerCase() === name));
    if (unknown !== undefined)
      throw usageFault(`--bot: there is no bot named "${unknown}". Expected one of ${known.join(', ')}.`);
    const misspelt = known.find((name) => name !== name.toLowerCase());
    if (misspelt) throw usageFault(`--plugin: the name of the bot "${misspelt}" must be in lower case`);
  });
}
