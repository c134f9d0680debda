import './puzzle-shelf.css';
import type { Level } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Stars } from '../art/stars.js';
import { Drawing } from '../editor/canvas/drawing.js';
import { type Entry, levelOf } from './catalog.js';
import { HalfPlayed } from './half-played.js';

function Miniature({ level }: { level: Level }): ReactNode {
  return (
    <div style={{ width: `${(90 * level.width) / Math.max(level.width, level.height)}%` }}>
      <Drawing draft={level} />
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
