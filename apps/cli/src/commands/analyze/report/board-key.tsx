import { type Level, makePosition, parseTile, type Tile, tilesOf } from '@gemfall/core';
import type { JSX } from 'preact';
import { rowMarks } from '../../../output/board/marks.js';
import { describeGroup, describeOpener } from '../../../output/board/notes.js';
import { spoken } from '../../../output/text.js';
import { type FlowKeys, FlowMarks } from './flow-marks.js';
import { EdgeMarks } from './obstacle-marks.js';
import { BlockerSquares, centreOf, SIDE, Squares } from './shapes.js';

const HERE = { row: 0, column: 0 };
const NEXT = { row: 0, column: 1 };

function Entry({ name, children }: { name: string; children: (JSX.Element | false)[] | JSX.Element }): JSX.Element {
  return (
    <span>
      <svg class="board" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
        <Squares name="cell" cells={[HERE]} inset={0.25} />
        {children}
      </svg>
      {name}
    </span>
  );
}

function pieceNotes({ rules }: Level, tile: Tile): string[] {
  if ('special' in tile && tile.special) return [`${rules.effects[tile.special].symbol} ${spoken(tile.special)}`];
  if ('countdown' in tile) return ['(n) countdown'];
  return tile.kind === 'ingredient' ? ['I ingredient'] : [];
}

/** Names whatever a level's picture shows besides gems, and its spawners. */
export function BoardKey({ level }: { level: Level }): JSX.Element | null {
  const { rules, spawners } = level;
  const tiles = [
    ...tilesOf(level).flat(),
    ...spawners.flatMap(({ piece }) => parseTile(piece, rules.effects, rules.blockers) ?? []),
  ];
  const marks = rowMarks(level);
  const flow: [string, keyof FlowKeys, FlowKeys][] = [
    ['wall', 'walls', { walls: [{ from: HERE, to: NEXT }] }],
    ['belt', 'belts', { belts: [[HERE]] }],
    ['source', 'sources', { sources: [HERE] }],
    ['exit', 'exits', { exits: [HERE] }],
    ['portal, from below a cell to above another', 'portals', { portals: [{ from: HERE, to: HERE }] }],
  ];
  const notes = new Set([
    ...tiles.flatMap((tile) => pieceNotes(level, tile)),
    ...level.groups.map((group, index) => describeGroup(level, { ...group, index })),
    ...spawners.map(({ piece, at }) => `${piece} spawns${at ? ` at ${at.map(makePosition).join(' ')}` : ''}`),
  ]);
  const entries = [
    ...[...marks].map(([name, mark]) => {
      const row = rules.blockers[name];
      return (
        <Entry name={spoken(name) + (row.opensBy ? `, which ${describeOpener(row.opensBy)}` : '')}>
          {row.place === 'edge' ? (
            <EdgeMarks rules={rules} edges={[{ from: HERE, to: NEXT, blocker: name, layers: 1 }]} />
          ) : (
            <BlockerSquares row={row} cells={[HERE]} />
          )}
          {(row.place === 'fixed' || row.place === 'loose') && (
            <text class={mark.length > 2 ? 'long' : undefined} {...centreOf(HERE)}>
              {mark}
            </text>
          )}
        </Entry>
      );
    }),
    ...(['jelly', 'paint'] as const)
      .filter((name) => level[name])
      .map((name) => (
        <Entry name={name}>
          <Squares name={name} cells={[HERE]} inset={0.25} />
        </Entry>
      )),
    ...flow
      .filter(([, key]) => level[key]?.length)
      .map(([name, , sample]) => (
        <Entry name={name}>
          <FlowMarks {...sample} />
        </Entry>
      )),
    ...[...notes].map((note) => <span>{note}</span>),
  ];
  return entries.length > 0 ? <p class="board-key">{entries}</p> : null;
}
