// biome-ignore-all lint/suspicious/noArrayIndexKey: a cell is its place
import './puzzle-shelf.css';
import type { Picture } from '@gemfall/board';
import { type Cell, createGame, type Level } from '@gemfall/core';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { Art, art } from '../art/art.js';
import { Floor } from '../art/floor.js';
import { Stars } from '../art/stars.js';
import { type Entry, levelOf } from './catalog.js';
import { HalfPlayed } from './half-played.js';

function Miniature({ level }: { level: Level }): ReactNode {
  const { width, height } = level;
  const [{ board }] = useState(() => createGame(level).state);
  const picturesOf = ({ piece, blocker, cover, jelly, painted }: Cell): Picture[] => [
    ...(painted ? art.part('paint') : []),
    ...(jelly > 0 ? art.blocker({ name: 'jelly', layers: jelly }) : []),
    ...(piece ? art.piece(piece) : []),
    ...[blocker, cover].flatMap((layered) => (layered ? art.blocker(layered) : [])),
  ];
  return (
    <div className="miniature" style={{ '--columns': width, '--side': Math.max(width, height) } as CSSProperties}>
      <Floor cells={board} />
      {board.flat().map((cell, index) => (
        <Art key={index} pictures={cell ? picturesOf(cell) : []} />
      ))}
    </div>
  );
}

interface PuzzleShelfProps {
  readonly stars: ReadonlyMap<Entry, number>;
  readonly halfPlayed: ReadonlyMap<Entry, unknown>;
}

export function PuzzleShelf({ stars, halfPlayed }: PuzzleShelfProps): ReactNode {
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
            {halfPlayed.has(entry) && <HalfPlayed />}
          </a>
        ))}
      </div>
    </>
  );
}
