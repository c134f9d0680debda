// The catalogue's rows in practice levels. Each function draws on a Draft of practice-levels.mjs.

const nameOf = (x, y) => `${'abcdefghijkl'[x]}${y + 1}`;
const isFree = (symbol) => symbol === '?';

/** Draws a row on a few mirrored cells of the lower board. */
function scatter(draft, name, layers) {
  draft.catalogue.push(name);
  for (let pair = draft.between(1, 2); pair > 0; pair--) {
    const [column, row] = [draft.between(0, 3), draft.between(3, draft.height - 1)];
    draft.draw(layers > 1 ? name + layers : name, (x, y) => y === row && Math.min(x, draft.width - 1 - x) === column);
  }
}

/** Adds a mirrored pair of groups of four cells, and returns a test for their cells. */
function addGroups(draft, name, settings, isCover = false) {
  const [left, top] = [draft.between(0, 1), draft.between(3, draft.height - 2)];
  const isIn = (x, y) => [0, 1].includes(y - top) && [0, 1].includes(Math.min(x, draft.width - 1 - x) - left);
  draft.catalogue.push(name);
  if (isCover) draft.file.covers = { ...draft.file.covers, [name]: draft.layer(1, isIn) };
  else draft.draw(name, isIn);
  const groups = [left, draft.width - 2 - left].map((x) => ({
    blocker: name,
    at: `${nameOf(x, top)}:${nameOf(x + 1, top + 1)}`,
    ...settings,
  }));
  draft.file.groups = [...(draft.file.groups ?? []), ...groups];
  return isIn;
}

function addFence(draft) {
  const row = draft.between(3, draft.height - 2);
  const columns = draft.board[row].map((_, x) => x).slice(1, -1);
  const name = draft.pick(['cane', 'fence']);
  const layers = draft.between(2, 3);
  draft.catalogue.push(name);
  draft.file.walls = columns.map((x) => `${nameOf(x, row)}-${nameOf(x, row + 1)}=${name}${layers}`);
  return name;
}

function spawn(draft, name, piece, min) {
  draft.catalogue.push(name);
  draft.file.spawners = [{ piece, min }];
}

/** For each aim, some ways to draw a level and give its goals. */
export const OBSTACLE_GOALS = {
  collect: [
    (draft) => {
      spawn(draft, 'key', 'key', draft.between(2, 5));
      return [{ type: 'fire', special: 'key', count: 20 }];
    },
  ],
  jelly: [
    (draft) => {
      const isIn = draft.patch(2);
      spawn(draft, 'chest', 'key', draft.between(2, 4));
      draft.file.covers = { ...draft.file.covers, chest: draft.layer(draft.between(2, 6), isIn, isFree) };
      draft.file.jelly = draft.layer(1, isIn);
      return [{ type: 'jelly' }];
    },
    (draft) => {
      scatter(draft, draft.pick(['bush', 'bush', 'jar']), draft.between(2, 6));
      return [{ type: 'jelly', count: draft.between(5, 14) }];
    },
    (draft) => {
      const opensBy = { type: 'collect', color: 'red' };
      draft.file.jelly = draft.layer(2, addGroups(draft, 'curtain', { layers: draft.between(10, 30), opensBy }, true));
      return [{ type: 'jelly' }];
    },
    (draft) => {
      const opensBy = { type: 'break', blocker: 'crate' };
      draft.file.jelly = draft.layer(2, addGroups(draft, 'orderLock', { layers: draft.between(6, 14), opensBy }, true));
      draft.draw('X2', (x, y) => y >= draft.height - 4 && Math.min(x, draft.width - 1 - x) >= 3);
      return [{ type: 'jelly' }];
    },
    (draft) => {
      const [size, layers] = [draft.between(2, 3), draft.between(1, 3)];
      const isIn = draft.patch(size);
      draft.file.jelly = draft.layer(1, draft.chance(0.5) ? isIn : (x, y) => isIn(x, y) && y >= draft.height - 1);
      draft.draw(layers > 1 ? `X${layers}` : 'X', isIn);
      return [{ type: 'jelly' }];
    },
  ],
  break: [
    (draft) => {
      const blocker = draft.pick(['cupboard', 'cupboard', 'safe', 'piggy', 'potion']);
      const colors = ['red', 'blue', 'green', 'yellow'];
      addGroups(draft, blocker, blocker === 'potion' ? { colors } : { layers: draft.between(6, 14) });
      return [{ type: 'destroy', blocker }];
    },
    (draft) => {
      scatter(draft, 'hat', 1);
      return [{ type: 'destroy', blocker: 'rabbit', count: draft.between(10, 20) }];
    },
    (draft) => {
      scatter(draft, 'mailbox', 1);
      return [{ type: 'break', blocker: 'mailbox', count: draft.between(20, 40) }];
    },
    (draft) => {
      spawn(draft, 'sugar', 'sugar2', draft.between(4, 8));
      return [{ type: 'destroy', blocker: 'sugar', count: 20 }];
    },
    (draft) => [{ type: 'break', blocker: addFence(draft) }],
  ],
  ingredients: [
    (draft) => {
      scatter(draft, 'birdhouse', 1);
      return [{ type: 'ingredients', count: draft.between(5, 8) }];
    },
  ],
};

/** Something that no goal counts. */
export function addNuisance(draft) {
  draft.pick([
    () => scatter(draft, 'mixer', draft.between(3, 5)),
    () => scatter(draft, draft.pick(['gum', 'popcorn', 'box', 'bonbon']), draft.between(1, 4)),
    () => scatter(draft, draft.pick(['chocolate', 'bobber']), 1),
    () => addGroups(draft, draft.pick(['cake', 'cupboard']), { layers: 8 }),
    () => addFence(draft),
  ])();
}
