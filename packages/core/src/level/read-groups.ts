import type { Rules } from '../rules/tables.js';
import { levelFault, pickName } from './fault.js';
import { cellsOfGroup, valueAt } from './grid.js';
import type { Group, Level } from './level.js';
import { makePosition, type Position } from './position.js';
import { withArticle } from './read-blockers.js';
import { readEnds } from './read-cells.js';
import { readOpener } from './read-goals.js';
import type { CheckedLevel } from './schema.js';
import { makeTile } from './tile.js';

type Written = NonNullable<CheckedLevel['groups']>[number];
type Drawing = Pick<Level, 'board' | 'covers' | 'belts'>;

function readGroup(place: string, written: Written, { board }: Drawing, rules: Rules): Group {
  const blocker = pickName(`${place}.blocker`, 'blocker', written.blocker, Object.keys(rules.blockers));
  const row = rules.blockers[blocker];
  if (row.place !== 'fixed' && row.place !== 'cover')
    throw levelFault(`${place}.blocker`, `a group is fixed or a cover, and ${blocker} is ${withArticle(row.place)}`);
  if (row.endless) throw levelFault(`${place}.blocker`, `${blocker} is endless, so it cannot be a group`);
  const { layers, colors = null, opensBy } = written;
  if (layers && colors) throw levelFault(place, 'a group has layers or colors, but not both');
  if (opensBy && row.hitBy.length > 0)
    throw levelFault(`${place}.opensBy`, `${blocker} has hitBy, so it cannot have opensBy as well`);
  const [first, last = first] = readEnds(written.at, `${place}.at`, board, ':', 'two corners like a2:b3');
  const corner = (pick: typeof Math.min): Position => ({
    row: pick(first.row, last.row),
    column: pick(first.column, last.column),
  });
  const corners = { from: corner(Math.min), to: corner(Math.max) };
  return {
    blocker,
    ...corners,
    layers: layers ?? colors?.length ?? cellsOfGroup(corners).length,
    colors,
    opensBy: opensBy ? readOpener(`${place}.opensBy`, opensBy, rules) : null,
  };
}

export function readGroups(written: readonly Written[] = [], drawing: Drawing, rules: Rules): Group[] {
  const belted = new Set(drawing.belts.flat().map(makePosition));
  const owners = new Map<string, string>();
  return written.map((entry, index) => {
    const place = `groups[${index + 1}]`;
    const group = readGroup(place, entry, drawing, rules);
    const { blocker } = group;
    const isCover = rules.blockers[blocker].place === 'cover';
    const text = makeTile({ kind: 'blocker', blocker, layers: 1 }, rules.effects, rules.blockers);
    for (const at of cellsOfGroup(group)) {
      const cell = makePosition(at);
      if (isCover ? valueAt(drawing.covers[blocker], at) !== 1 : valueAt(drawing.board, at) !== text)
        throw levelFault(
          `${place}.at`,
          `${cell} must be drawn with one layer of ${blocker}${isCover ? ', under covers' : ''}`,
        );
      if (belted.has(cell)) throw levelFault(`${place}.at`, `${cell} is on a belt`);
      const owner = owners.get(`${blocker} ${cell}`);
      if (owner) throw levelFault(`${place}.at`, `${cell} is already in ${owner}`);
      owners.set(`${blocker} ${cell}`, place);
    }
    return group;
  });
}
