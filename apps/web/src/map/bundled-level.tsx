import type { ReactNode } from 'react';
import { navigate } from '../app/route.js';
import { Trouble } from '../app/trouble.js';
import { PlayScreen } from '../play/play-screen.js';
import { GameSlot } from '../storage/game-in-hand.js';
import { CAMPAIGN, chapterOf, ENDLESS, type Entry, levelOf, PUZZLES } from './catalog.js';

const PACKS = [
  {
    entries: CAMPAIGN,
    home: '#/',
    exitLabel: 'Level map',
    caption: (entry: Entry) => `${entry.number} · ${chapterOf(entry)}`,
  },
  { entries: PUZZLES, home: '#/puzzles', exitLabel: 'Puzzles', caption: (entry: Entry) => `Puzzle ${entry.number}` },
  { entries: [ENDLESS], home: '#/', exitLabel: 'Level map', caption: () => undefined },
];

export function BundledLevel({ id }: { id: string }): ReactNode {
  for (const { entries, home, exitLabel, caption } of PACKS) {
    const entry = entries.find((candidate) => candidate.id === id);
    if (!entry) continue;
    const next = entries[entry.number];
    return (
      <PlayScreen
        level={levelOf(entry)}
        caption={caption(entry)}
        levelId={id}
        openSlot={() => new GameSlot(id)}
        exitLabel={exitLabel}
        onExit={() => navigate(home)}
        onNext={next && (() => navigate(`#/${next.id}`))}
      />
    );
  }
  return <Trouble title="Nothing here" detail="This address names no level or page of Gemfall." />;
}
