import { type Level, makeSavedGame } from '@gemfall/core';
import { makeLink } from '@gemfall/core/link';
import { type Command, Option } from 'commander';

/** Where `npm run web` serves the game. */
const LOCAL_PAGE = 'http://localhost:5173/';

export interface PageOptions {
  readonly page: string;
}

export function addPageOption(command: Command): void {
  command.addOption(new Option('--page <url>', 'the web game that links open').env('GEMFALL_PAGE').default(LOCAL_PAGE));
}

export const linkTo = (level: Level, moves: readonly string[], { page }: PageOptions): string =>
  makeLink(makeSavedGame(level, moves), page);
