// biome-ignore-all lint/suspicious/noArrayIndexKey: a cell is its place
import './puzzle-shelf.css';
import { type Level, parseTile } from '@gemfall/core';
import type { CSSProperties, ReactNode } from 'react';
import { TileArt } from '../art/art.js';
import { Floor } from '../art/floor.js';
import { Stars } from '../art/stars.js';
import { type Entry, levelOf } from './catalog.js';

function Miniature({ level: { board, width, height, jelly, locks } }: { level: Level }): ReactNode {
  return (
    <div className="miniature" style={{ '--columns': width, '--side': Math.max(width, height) } as CSSProperties}>
      <Floor cells={board.map((cells) => cells.map((cell) => (parseTile(cell)?.kind === 'hole' ? null : cell)))} />
      {board.flatMap((cells, row) =>
        cells.map((cell, column) => (
          <TileArt
            key={`${row} ${column}`}
            tile={parseTile(cell) ?? { kind: 'empty' }}
            jelly={jelly?.[row][column]}
            locked={!!locks?.[row][column]}
          />
        )),
      )}
    </div>
  );
}

export function PuzzleShelf({ stars }: { stars: ReadonlyMap<Entry, number> }): ReactNode {
  return (
    <>
      <p className="shelf-note">
        No refills and no luck. Par is the shortest solution there is: match it for three stars.
      </p>
      <div className="shelf">
        {[...stars].map(([entry, count]) => (
          <a key={entry.id} className="card" href={`#/${entry.id}`}>
            <div className="miniature-space">
              <Miniature level={levelOf(entry)} />
            </div>
            <strong>
              {entry.number}. {entry.file.name}
            </strong>{' '}
            <span className="row muted">
              Par {entry.file.par} <Stars count={count} />
            </span>
          </a>
        ))}
      </div>
    </>
  );
}
