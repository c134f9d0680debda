import { quote } from '../error.js';
import { findName, levelFault, unknownName } from './fault.js';
import type { Grid, Spawner } from './level.js';
import { readCellSet } from './read-cells.js';
import type { Spelling } from './rows.js';
import type { CheckedLevel } from './schema.js';
import { isPlainGem, isTile, makeThing, parseThing } from './thing.js';
import { isLoose } from './tile.js';

function readPiece(written: string, place: string, { specials, blockers, translate }: Spelling): string {
  const text = written.trim();
  const thing = parseThing(translate?.(text, specials, undefined, blockers) ?? text, specials, blockers);
  if (thing && (thing.kind === 'coat' || (isTile(thing) && isLoose(thing, blockers) && !isPlainGem(thing))))
    return makeThing(thing, specials, blockers);
  if (thing || findName(text, Object.keys(blockers)))
    throw levelFault(
      place,
      `${quote(written)} is not an ingredient, a loose blocker, a special, a countdown or a coat`,
    );
  const rows = Object.keys(blockers).filter((name) => ['loose', 'coat'].includes(blockers[name].place));
  throw unknownName(place, 'piece', written, ['ingredient', ...rows, ...Object.keys(specials), '?(9)']);
}

export function readSpawners(
  written: CheckedLevel['spawners'] = [],
  board: Grid<string>,
  spelling: Spelling,
): Spawner[] {
  return written.map(({ piece, at, every = null, min = 0, max = null, total = null, share = 0 }, index) => {
    const place = `spawners[${index + 1}]`;
    return {
      piece: readPiece(piece, `${place}.piece`, spelling),
      at: readCellSet(`${place}.at`, at, board),
      every,
      min,
      max,
      total,
      share,
    };
  });
}
