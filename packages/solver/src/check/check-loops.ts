// Rows that feed each other without end: by making each other, or by setting each other off.
import type { Reaction } from '@gemfall/core/internal';
import { blastTest } from './blasts.js';
import { specialOf } from './contents.js';
import { type Finding, findingAt } from './finding.js';
import type { Reach } from './reach.js';

type Arrow = readonly [from: string, to: string];

/** The sets of names in which arrows lead from each to every one, itself included. */
function loopsAmong(arrows: readonly Arrow[]): string[][] {
  const names = [...new Set(arrows.map(([from]) => from))];
  const reached = names.map((name) => {
    const after = (one: string): string[] => arrows.filter(([from]) => from === one).map(([, to]) => to);
    const found = new Set(after(name));
    for (const each of found) for (const next of after(each)) found.add(next);
    return found;
  });
  return names.flatMap((name, index) => {
    const loop = names.filter((other, at) => reached[index].has(other) && reached[at].has(name));
    return loop[0] === name ? [loop] : [];
  });
}

const makings = ({ actor, things }: Reaction): Arrow[] =>
  things.flatMap((thing): Arrow[] => {
    const made = 'blocker' in thing ? thing.blocker : specialOf(thing);
    return made ? [[actor, made]] : [];
  });

/** Whether an action's blast may reach a thing of a row, other than the one that fires it. */
function mayBlast(reach: Reach, reaction: Reaction, name: string): boolean {
  const { map, wear } = reach;
  const { action, actor } = reaction;
  const { hitBy, endless } = map.level.rules.blockers[name];
  if (!('fire' in action) || !hitBy.includes('blast')) return false;
  const isWanted = map.level.goals.some((goal) => 'blocker' in goal && goal.blocker === name);
  if (action.fire.seeks && name !== actor && (!endless || isWanted)) return true;
  const targets = [...wear.losing.of(name)];
  const groups = map.drawnAs(actor).filter(({ isGroup }) => isGroup);
  return reach.cellsActing(reaction).some((centre) => {
    const own = groups.find(({ cells }) => cells.includes(centre))?.cells ?? [centre];
    const hits = blastTest(map, { ...action.fire, seeks: 0 }, new Set([centre]), () => false);
    return targets.some((cell) => !own.includes(cell) && hits(cell));
  });
}

export function checkLoops(reach: Reach): Finding[] {
  const { map } = reach;
  const { goals, rules } = map.level;
  const warn = (names: string[], one: string, several: string, outcome: string): Finding => {
    const cells = names.flatMap((name) => map.drawnAs(name).flatMap((drawn) => drawn.cells));
    const text = `${names.join(' and ')} ${names.length === 1 ? one : several} without end, ${outcome}`;
    return findingAt(map, cells, 'endless-loop', false, text);
  };
  // What a row does when it is left alone takes moves, and a player can stop it.
  const reactions = [...reach.reactions].filter(({ trigger }) => trigger !== 'onIdle');
  const remade = loopsAmong(reactions.flatMap(makings));
  // One that only leaves itself is the usual way to charge it again.
  const isRecharged = ([name, second]: string[]): boolean =>
    !second &&
    !goals.some((goal) => 'blocker' in goal && goal.blocker === name && goal.count === undefined) &&
    !reactions.some(
      (each) => each.actor === name && 'put' in each.action && makings(each).some(([, to]) => to === name),
    );

  const lasting = reach.contents.rows
    .map(({ name }) => name)
    .filter((name) => rules.blockers[name].endless || remade.some((loop) => loop.includes(name)));
  const blasts = reactions
    .filter(({ actor, isSpecial }) => !isSpecial && lasting.includes(actor))
    .flatMap((each) => lasting.filter((name) => mayBlast(reach, each, name)).map((name): Arrow => [each.actor, name]));
  return [
    ...remade
      .filter((loop) => !isRecharged(loop))
      .map((loop) => warn(loop, 'makes more of itself', 'make each other', 'so the board may never be rid of them')),
    ...loopsAmong(blasts).map((loop) =>
      warn(loop, 'may set off its like', 'may set each other off', 'so a move may run until the cascade cap'),
    ),
  ];
}
