import { type Cell, type Game, makePosition, type Position, parseMove, type Turn } from '../index.js';
import { gameOn, rowsOf } from './boards.js';

type Settings = { readonly rules?: object } & Record<string, unknown>;

/** A game under `modern` with no refill and no finale. The board's rows are separated by slashes. */
export const modernGame = (board: string, settings: Settings = {}, rules: object = {}): Game =>
  gameOn(
    board.split(' / ').map((row) => row.split(' ')),
    { ...settings, rules: { preset: 'modern', finale: false, ...settings.rules, ...rules } },
  );

/** The board after some actions, which are separated by spaces. */
export function boardAfter(game: Game, actions: string): string {
  for (const action of actions.split(' ')) game.act(action);
  return rowsOf(game).join(' / ');
}

export const layerOf = ({ state }: Game, amountOf: (cell: Cell) => number | boolean | undefined): string =>
  state.board.map((cells) => cells.map((cell) => Number((cell && amountOf(cell)) ?? 0)).join('')).join(' / ');

export const leftOf = ({ state }: Game): number[] => state.goals.map(({ left }) => left);
export const namesOf = (cells: readonly Position[]): string => cells.map(makePosition).join(' ');
export const typesOf = ({ steps }: Turn): string => steps.map(({ type }) => type).join(' ');
export const cellNamed = (name: string): Position => parseMove(name).from;

/** Every different result over enough seeds to meet each of a few choices. */
export const outcomesOf = (play: (seed: number) => string): string[] =>
  [...new Set(Array.from({ length: 40 }, (_, seed) => play(seed)))].sort();
