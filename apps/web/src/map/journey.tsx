import './journey.css';
import type { CSSProperties, ReactNode } from 'react';
import { GoalArt } from '../art/goal-art.js';
import { Stars } from '../art/stars.js';
import { chapterOf, type Entry, firstGoalOf, worldOf } from './catalog.js';
import { HalfPlayed } from './half-played.js';
import { Landscape } from './landscape.js';

const HUES = [155, 205, 250, 70, 20, 300, 225, 135, 330, 45, 275, 60, 140, 350, 315, 90, 260];

/** Where each stop stands, in percent: one wavy row on a wide screen, and a road that winds down on a narrow one. */
type Layout = (index: number, count: number) => readonly [x: number, y: number];
const wide: Layout = (index, count) => [(100 * (index + 0.5)) / count, index % 2 ? 28 : 48];
const narrow: Layout = (index, count) => [index % 2 ? 73 : 27, (100 * (index + 0.85)) / (count + 1.2)];

function Road({ layout, count, className }: { layout: Layout; count: number; className: string }): ReactNode {
  const legs = Array.from({ length: count - 1 }, (_, index) => {
    const [[fromX, fromY], [x, y]] = [layout(index, count), layout(index + 1, count)];
    return `M${fromX} ${fromY}C${(fromX + x) / 2} ${fromY} ${(fromX + x) / 2} ${y} ${x} ${y}`;
  });
  return (
    <svg className={`road ${className}`} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={legs.join('')} />
      <path d={legs.join('')} />
    </svg>
  );
}

interface JourneyProps {
  readonly stars: ReadonlyMap<Entry, number>;
  readonly halfPlayed: ReadonlyMap<Entry, unknown>;
  /** The player's place. */
  readonly next?: Entry;
}

function Chapter({
  entries,
  number,
  stars,
  halfPlayed,
  next,
}: JourneyProps & { entries: readonly Entry[]; number: number }): ReactNode {
  const count = entries.length;
  return (
    <section className="chapter" style={{ '--hue': HUES[number % HUES.length], '--stops': count } as CSSProperties}>
      <Landscape chapter={number} />
      <h2>
        <small>{[worldOf(entries[0]), `Chapter ${number + 1}`].filter(Boolean).join(' · ')}</small>{' '}
        {chapterOf(entries[0])}
      </h2>
      <div className="stops">
        <Road layout={wide} count={count} className="wide" />
        <Road layout={narrow} count={count} className="narrow" />
        {entries.map((entry, index) => {
          const [[x, y], [narrowX, narrowY]] = [wide(index, count), narrow(index, count)];
          const place = { '--wide-x': x, '--wide-y': y, '--narrow-x': narrowX, '--narrow-y': narrowY } as CSSProperties;
          const earned = stars.get(entry) ?? 0;
          return (
            <a
              key={entry.id}
              href={`#/${entry.id}`}
              className={earned > 0 ? 'stop won' : 'stop'}
              style={place}
              aria-current={entry === next ? 'step' : undefined}
            >
              <b>
                {entry.number}
                <GoalArt goal={firstGoalOf(entry)} />
              </b>{' '}
              <span className="stop-name">{entry.file.name}</span> <Stars count={earned} />
              {halfPlayed.has(entry) && <HalfPlayed />}
            </a>
          );
        })}
      </div>
    </section>
  );
}

export function Journey(props: JourneyProps): ReactNode {
  const entries = [...props.stars.keys()];
  return [...new Set(entries.map(chapterOf))].map((name, number) => (
    <Chapter key={name} entries={entries.filter((entry) => chapterOf(entry) === name)} number={number} {...props} />
  ));
}
