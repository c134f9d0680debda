// What a cell has no room for: the state of groups, what opens a thing, and when a row will act.
import { type GameState, type GroupState, groupsOn, type Level, makePosition, type Opener } from '@gemfall/core';
import { counted, spoken } from '../text.js';
import { groupMark } from './marks.js';

export function describeOpener(opener: Opener): string {
  switch (opener.type) {
    case 'collect':
      return `opens by a layer for each ${opener.color} gem cleared`;
    case 'break':
      return `opens by a layer for each layer of ${spoken(opener.blocker)} broken`;
    case 'destroy':
      return `opens by a layer for each ${spoken(opener.blocker)} destroyed`;
    case 'fire':
      return `opens by a layer for each ${spoken(opener.special)} cleared`;
    case 'defuse':
      return 'opens by a layer for each countdown cleared';
  }
}

/** Such as "potion at a2:b3: 2 red, 1 blue". */
export function describeGroup(level: Level, { index, blocker, from, to, layers, colors }: GroupState): string {
  const amounts = [...new Set(colors)].map((color) => `${colors?.filter((each) => each === color).length} ${color}`);
  const opener = level.groups[index].opensBy;
  const left = amounts.join(', ') || counted(layers, 'layer');
  return `${spoken(blocker)} at ${makePosition(from)}:${makePosition(to)}: ${left}${opener ? `; ${describeOpener(opener)}` : ''}`;
}

export function drawNotes(level: Level, { board, patience = {}, status }: GameState): string[] {
  const cells = board.flat().filter((cell) => cell !== null);
  const things = cells.flatMap(({ piece, blocker, covers = [], edges = {} }) => [
    piece?.blocker,
    piece?.coat,
    blocker,
    ...covers,
    ...Object.values(edges),
  ]);
  const { blockers } = level.rules;
  const present = Object.keys(blockers).filter((name) => things.some((thing) => thing?.name === name));
  const deedOf = (name: string): string | false =>
    present.includes(name) && blockers[name].onIdle
      ? 'acts'
      : present.some((other) => blockers[other].spreads === name) && 'spreads';
  return [
    ...groupsOn(board).map((group) => `${groupMark(group.index)} ${describeGroup(level, group)}`),
    ...present.flatMap((name) => {
      const { opensBy } = blockers[name];
      return opensBy ? `The ${spoken(name)} ${describeOpener(opensBy)}` : [];
    }),
    ...Object.entries(status === 'playing' ? patience : {})
      .filter(([name]) => deedOf(name))
      .map(
        ([name, moves]) =>
          `The ${spoken(name)} ${deedOf(name)} after ${moves > 1 ? `${moves} more moves` : 'this move'}, unless it is hit`,
      ),
  ];
}
