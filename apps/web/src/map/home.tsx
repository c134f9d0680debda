import './home.css';
import type { Color } from '@gemfall/core';
import { type ReactNode, useEffect } from 'react';
import { SettingsButtons } from '../app/settings-buttons.js';
import { useSubject } from '../app/use-subject.js';
import { TileArt } from '../art/art.js';
import { Star } from '../art/stars.js';
import { Button } from '../controls/button.js';
import { Icon, type IconName } from '../controls/icon.js';
import { bestResult, gameUnderWay } from '../storage/progress.js';
import { revision$ } from '../storage/records.js';
import { CAMPAIGN, type Entry, PUZZLES, worldOf } from './catalog.js';
import { Journey } from './journey.js';
import { PuzzleShelf } from './puzzle-shelf.js';

const TABS: readonly (readonly [path: string, label: string, icon: IconName])[] = [
  ['', 'Journey', 'map'],
  ['puzzles', 'Puzzles', 'puzzle'],
  ['endless', 'Endless', 'endless'],
  ['editor', 'Editor', 'edit'],
];

const CREST: readonly Color[] = ['green', 'blue', 'red', 'yellow', 'purple'];

let lastAddress = '';
addEventListener(
  'hashchange',
  ({ oldURL }) => {
    lastAddress = oldURL;
  },
  { capture: true },
);

/** Coming back from a level, the player finds its stop in view and in focus. Otherwise the map opens at their place. */
function showPlace(): void {
  const stop = [...document.querySelectorAll<HTMLAnchorElement>('.stop, .shelf a')].find(
    ({ href }) => href === lastAddress,
  );
  stop?.focus({ preventScroll: true });
  const place = stop ?? document.querySelector('.stop[aria-current]');
  if (stop || (place && place.getBoundingClientRect().bottom > innerHeight)) place?.scrollIntoView({ block: 'center' });
}

/** Every level is open, but a later world lies a long way down the map. */
function WorldsAhead({ next }: { next?: Entry }): ReactNode {
  const gates = CAMPAIGN.filter((entry, index) => index > 0 && worldOf(entry) !== worldOf(CAMPAIGN[index - 1]));
  function show({ id }: Entry): void {
    const stop = document.querySelector<HTMLElement>(`.stop[href="#/${id}"]`);
    stop?.focus({ preventScroll: true });
    stop?.scrollIntoView({ block: 'center' });
  }
  return gates
    .filter(({ number }) => number > (next?.number ?? 0))
    .map((gate) => (
      <Button key={gate.id} variant="quiet" icon="sparkles" className="world-ahead" onClick={() => show(gate)}>
        Go to {worldOf(gate)}
      </Button>
    ));
}

/** The level left half played most lately, else the next one to win after the furthest win. */
function placeAmong(stars: ReadonlyMap<Entry, number>, savedAt: ReadonlyMap<Entry, number>): Entry | undefined {
  const [latest] = [...savedAt].sort(([, one], [, other]) => other - one);
  const entries = [...stars.keys()];
  const isUnwon = (entry: Entry): boolean => stars.get(entry) === 0;
  return latest?.[0] ?? entries[entries.findLastIndex((entry) => !isUnwon(entry)) + 1] ?? entries.find(isUnwon);
}

export function Home({ tab }: { tab: '' | 'puzzles' }): ReactNode {
  useSubject(revision$);
  const entries = tab === 'puzzles' ? PUZZLES : CAMPAIGN;
  const stars = new Map(entries.map((entry) => [entry, bestResult(entry.id).stars]));
  const total = [...stars.values()].reduce((sum, count) => sum + count, 0);
  const halfPlayed = new Map(
    entries.flatMap((entry) => {
      const record = gameUnderWay(entry.id);
      return record ? [[entry, record.savedAt] as const] : [];
    }),
  );
  const next = placeAmong(stars, halfPlayed);
  useEffect(showPlace, []);
  return (
    <main className="home">
      <header>
        <div className="row">
          <p className="tally card">
            <Star /> {total} / {3 * entries.length} <span className="unseen">stars</span>
          </p>
          <SettingsButtons />
        </div>
        <div className="crest">
          {CREST.map((color) => (
            <TileArt key={color} tile={{ kind: 'gem', color }} />
          ))}
        </div>
        <h1>Gemfall</h1>
        {next && (
          <a className="button gold resume" href={`#/${next.id}`}>
            <Icon name="play" /> {halfPlayed.has(next) ? 'Continue' : 'Play'} {tab === 'puzzles' ? 'puzzle' : 'level'}{' '}
            {next.number}
          </a>
        )}
        {tab === '' && <WorldsAhead next={next} />}
      </header>
      <nav className="card" aria-label="Ways to play">
        {TABS.map(([path, label, icon]) => (
          <a key={path} href={`#/${path}`} aria-current={path === tab ? 'page' : undefined}>
            <Icon name={icon} /> {label}
          </a>
        ))}
      </nav>
      {tab === 'puzzles' ? <PuzzleShelf {...{ stars, halfPlayed }} /> : <Journey {...{ stars, halfPlayed, next }} />}
    </main>
  );
}
