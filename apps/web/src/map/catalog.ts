import { type Goal, type Level, type LevelFile, parseLevel } from '@gemfall/core';
import endless from '../../../../levels/endless.json';

export interface Entry {
  /** Names the level in addresses and in storage. It leaves out the file's number, so levels can be reordered. */
  readonly id: string;
  readonly number: number;
  readonly file: LevelFile;
}

const numberOf = (path: string): number => Number.parseInt(path.slice(path.lastIndexOf('/') + 1), 10);

function entriesOf(pack: string, files: Record<string, LevelFile>): Entry[] {
  return Object.keys(files)
    .sort((one, other) => numberOf(one) - numberOf(other))
    .map((path, index) => ({
      id: `${pack}/${path.replace(/^.*\/\d+-|\.json$/g, '')}`,
      number: index + 1,
      file: files[path],
    }));
}

export const CAMPAIGN = entriesOf(
  'level',
  import.meta.glob('../../../../levels/campaign/*.json', { eager: true, import: 'default' }),
);
export const PUZZLES = entriesOf(
  'puzzle',
  import.meta.glob('../../../../levels/puzzles/*.json', { eager: true, import: 'default' }),
);
export const ENDLESS: Entry = { id: 'endless', number: 1, file: endless as LevelFile };

const ENDLESS_BOARDS = entriesOf(
  'endless',
  import.meta.glob('../../../../levels/endless-ranks/*.json', { eager: true, import: 'default' }),
);

const levels = new Map<Entry, Level>();

export function levelOf(entry: Entry): Level {
  const level = levels.get(entry) ?? parseLevel(entry.file);
  levels.set(entry, level);
  return level;
}

/** The first two ranks share the plain board. Each later one has a board of its own, and they come round again. */
export const boardOfRank = (rank: number): Level =>
  levelOf(rank < 3 ? ENDLESS : ENDLESS_BOARDS[(rank - 3) % ENDLESS_BOARDS.length]);

export const chapterOf = ({ file }: Entry): string => (file.meta as { chapter: string }).chapter;
/** The first world has no name. */
export const worldOf = ({ file }: Entry): string | undefined => (file.meta as { world?: string }).world;

/** Read off the file, so that the map need not parse a hundred levels. */
export function firstGoalOf({ file: { goals = [] } }: Entry): Goal {
  return goals[0].type === 'crates' ? { type: 'break', blocker: 'crate' } : (goals[0] as Goal);
}
