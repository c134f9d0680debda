import type { ReactNode } from 'react';
import { navigate } from '../app/route.js';
import { Trouble } from '../app/trouble.js';
import { PlayScreen, type PlayScreenProps } from '../play/play-screen.js';
import { LevelSlot } from '../storage/level-slot.js';
import { bestResult } from '../storage/progress.js';
import { boardOfRank, CAMPAIGN, chapterOf, ENDLESS, type Entry, levelOf, PUZZLES } from './catalog.js';

interface Pack {
  readonly entries: readonly Entry[];
  readonly home: string;
  readonly exitLabel: string;
  readonly propsOf: (entry: Entry) => Partial<PlayScreenProps>;
}

const PACKS: readonly Pack[] = [
  {
    entries: CAMPAIGN,
    home: '#/',
    exitLabel: 'Level map',
    propsOf: (entry) => ({
      caption: `${entry.number} · ${chapterOf(entry)}`,
      supply: 'earned',
      hasCard: true,
      isGuided: entry.number === 1 && bestResult(entry.id).stars === 0,
    }),
  },
  {
    entries: PUZZLES,
    home: '#/puzzles',
    exitLabel: 'Puzzles',
    propsOf: (entry) => ({ caption: `Puzzle ${entry.number}`, supply: 'none', hasCard: true }),
  },
  { entries: [ENDLESS], home: '#/', exitLabel: 'Level map', propsOf: () => ({ supply: 'none', boardOfRank }) },
];

export function BundledLevel({ id }: { id: string }): ReactNode {
  for (const { entries, home, exitLabel, propsOf } of PACKS) {
    const entry = entries.find((candidate) => candidate.id === id);
    if (!entry) continue;
    const next = entries[entry.number];
    return (
      <PlayScreen
        level={levelOf(entry)}
        {...propsOf(entry)}
        levelId={id}
        openSlot={() => new LevelSlot(id)}
        exitLabel={exitLabel}
        onExit={() => navigate(home)}
        onNext={next && (() => navigate(`#/${next.id}`))}
      />
    );
  }
  return <Trouble title="Nothing here" detail="This address names no level or page of Gemfall." />;
}
