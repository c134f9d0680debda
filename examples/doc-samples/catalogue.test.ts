import {
  boardRows,
  CATALOGUE,
  type Cell,
  createGame,
  edgesOn,
  type GameState,
  groupsOn,
  type Level,
  makeMove,
} from '@gemfall/core';
import { readLevel } from '@gemfall/core/files';
import { expect, it } from 'vitest';
import { manualSamples } from './samples.js';

const examples = manualSamples()
  .filter(({ place }) => place.startsWith('docs/play/catalogue.md'))
  .flatMap(({ text }) => {
    const [, name, moves, outcome] = /catalogue: \[(\w+)\].*# After (.*?): (.*)/s.exec(text) ?? [];
    return name ? { name, text, moves: moves.split(' '), outcome } : [];
  });

function describeState({ rules }: Level, { board, goals }: GameState): string {
  const layer = (name: string, layersOf: (cell: Cell) => number | undefined) => {
    const digits = board.map((cells) => cells.map((cell) => (cell && layersOf(cell)) ?? 0).join('')).join(' / ');
    return /[1-9]/.test(digits) ? `${name} ${digits}` : [];
  };
  const lying = (name: string) =>
    layer(name, ({ piece, covers = [] }) => [piece?.coat, ...covers].find((each) => each?.name === name)?.layers);
  return [
    boardRows(board, rules.effects, rules.blockers).join(' / '),
    layer('jelly', ({ jelly }) => jelly),
    Object.keys(rules.blockers).flatMap(lying),
    groupsOn(board).map(({ layers, colors }) => `the group has ${colors?.join(' and ') ?? layers} left`),
    edgesOn(board).map((edge) => `${makeMove(edge)} has ${edge.layers} left`),
    goals.map(({ left }) => `the goal has ${left} to go`),
  ]
    .flat()
    .join('; ');
}

it('every row of the catalogue has an example', () => {
  const names = Object.keys({ ...CATALOGUE.effects, ...CATALOGUE.blockers });
  expect(examples.map(({ name }) => name).sort()).toEqual(names.sort());
});

it.for(examples)('the example of $name ends as it says', ({ text, moves, outcome }) => {
  const level = readLevel(text, { format: 'yaml' });
  expect(describeState(level, createGame(level, { moves }).state)).toBe(outcome);
});
