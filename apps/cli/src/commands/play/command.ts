import { createInterface } from 'node:readline';
import { dealsAfresh } from '@gemfall/core';
import type { Command } from 'commander';
import { messageOf, usageFault } from '../../faults.js';
import type { LoadedLevel } from '../../input/load.js';
import { type GameOptions, withOneLevel } from '../../input/one-level.js';
import { examples } from '../../options/examples.js';
import { addPageOption, type PageOptions } from '../../options/page.js';
import { addLevelOptions, addMovesOption } from '../../options/shared.js';
import { colors } from '../../output/colors.js';
import { plainText } from '../../output/text.js';
import { show } from './screen.js';
import { type Reply, Session } from './session.js';

type Options = GameOptions & PageOptions;

const GREETING: Reply = { lines: ['Type a move such as c3-c4, or hint, undo, redo, save, help or quit.'] };

function answer(session: Session, typed: string): Reply {
  try {
    return session.answer(typed);
  } catch (error) {
    return { lines: [colors.red(plainText(messageOf(error)))] };
  }
}

async function play({ level, moves }: LoadedLevel, { page, levelSeed }: Options): Promise<void> {
  const session = new Session(level, moves, { page, reseed: dealsAfresh(level) && levelSeed === undefined });
  const isLive = Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
  await show(session.game, GREETING, isLive, session.game.state.board);

  const input = createInterface({ input: process.stdin, output: isLive ? process.stdout : undefined });
  let isOpen = true;
  input.on('close', () => {
    isOpen = false;
  });
  input.prompt();
  for await (const line of input) {
    if (/^(q|quit|exit)$/i.test(line.trim())) break;
    const before = session.game.state.board;
    const reply = answer(session, line.trim());
    await show(session.game, reply, isLive, before);
    if (isOpen) input.prompt(true);
  }
  input.close();
}

export function define(command: Command): void {
  command.description('play in the terminal').argument('<file>', 'a level, saved game or link');
  addMovesOption(command);
  addPageOption(command);
  addLevelOptions(command);
  command
    .addHelpText(
      'after',
      examples({
        'play level.yaml': 'type moves such as c3-c4, or help',
        'play saved-game.json': 'carry on a saved game',
      }),
    )
    .action((file: string, options: Options) => {
      if (file === '-')
        throw usageFault('play reads your moves from standard input, so the level must be a file or link');
      return withOneLevel(file, options, (loaded) => play(loaded, options));
    });
}
