import { blockersHeld, LIMITS } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../controls/button.js';
import { Select } from '../../controls/fields.js';
import { cellsOf } from '../draft/cells.js';
import { spawnsIngredients, withGoals } from '../draft/changes.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import type { Gesture } from '../draft/history.js';
import { GoalDetails, type StandardGoal } from './goal-details.js';

const TYPE_NAMES: Record<StandardGoal['type'], string> = {
  collect: 'Collect gems',
  score: 'Reach a score',
  jelly: 'Clear the jelly',
  break: 'Break layers of a blocker',
  destroy: 'Destroy blockers',
  ingredients: 'Deliver the acorns',
  fire: 'Fire specials',
  combo: 'Make combos',
  defuse: 'Defuse countdowns',
  paint: 'Paint every cell',
  clear: 'Clear the board',
};

/** The rows that the level can hold and wear down, and that no goal asks for yet, those in a cell first. */
function unclaimedBlockers(draft: Draft): string[] {
  const claimed = draft.goals.map((goal) => 'blocker' in goal && goal.blocker);
  const opened = draft.groups.map(({ blocker, opensBy }) => opensBy && blocker);
  const cells = cellsOf(draft).flat();
  const isDrawn = (name: string): boolean =>
    cells.some(
      ({ tile, stack }) =>
        (tile.kind === 'blocker' && tile.blocker === name) || stack.some((each) => each.name === name),
    );
  return blockersHeld(draft)
    .sort((a, b) => Number(isDrawn(b)) - Number(isDrawn(a)))
    .filter((name) => {
      const { hitBy, opensBy } = draft.rules.blockers[name];
      return !claimed.includes(name) && (hitBy.length > 0 || opensBy || opened.includes(name));
    });
}

const drawnCountdowns = (draft: Draft): number =>
  cellsOf(draft)
    .flat()
    .filter(({ tile }) => 'countdown' in tile).length;

function goalOfType(draft: Draft, type: StandardGoal['type']): StandardGoal {
  switch (type) {
    case 'collect':
      return { type, color: 'red', count: 20 };
    case 'score':
      return { type, count: 3000 };
    case 'break':
    case 'destroy': {
      const { blockers } = draft.rules;
      const blocker =
        unclaimedBlockers(draft).find((name) => type === 'break' || !blockers[name].endless) ??
        Object.keys(blockers)[0];
      return blockers[blocker].endless ? { type, blocker, count: 10 } : { type, blocker };
    }
    case 'fire':
      return { type, special: 'laser', count: 3 };
    case 'combo':
      return { type, pair: ['laser', 'bomb'], count: 1 };
    case 'defuse':
      return { type, count: drawnCountdowns(draft) || 5 };
    default:
      return { type };
  }
}

/** Something drawn that no goal asks for yet, or else a score. */
function likelyGoal(draft: Draft): StandardGoal {
  const isNew = (type: string): boolean => draft.goals.every((goal) => goal.type !== type);
  const [blocker] = unclaimedBlockers(draft);
  const suggested = {
    jelly: draft.jelly !== null && isNew('jelly'),
    destroy: draft.groups.some((group) => group.blocker === blocker),
    break: blocker !== undefined,
    ingredients: (draft.board.flat().includes('I') || spawnsIngredients(draft)) && isNew('ingredients'),
    paint: draft.paint !== null && isNew('paint'),
    defuse: drawnCountdowns(draft) > 0 && isNew('defuse'),
    collect: isNew('collect'),
  };
  const types = Object.keys(suggested) as (keyof typeof suggested)[];
  return goalOfType(draft, types.find((type) => suggested[type]) ?? 'score');
}

export function GoalSettings({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  const { goals } = draft;
  const set = (next: Draft['goals'], gesture?: Gesture): void => desk.edit(withGoals(draft, next), gesture);
  return (
    <>
      {goals.length === 0 && <p className="muted">With no goal, the level is played for score and is never won.</p>}
      {goals.map((goal, index) => {
        const name = `Goal ${index + 1}`;
        const change = (next: StandardGoal, gesture?: Gesture): void => set(goals.with(index, next), gesture);
        return (
          <fieldset key={name} className="entry" aria-label={name}>
            <Select<string>
              label={name}
              value={goal.type}
              options={goal.type === 'custom' ? { custom: `${goal.name} (plugin)`, ...TYPE_NAMES } : TYPE_NAMES}
              onChange={(type) => change(goalOfType(draft, type as StandardGoal['type']))}
            />
            <IconButton
              icon="trash"
              label={`Remove goal ${index + 1}`}
              variant="quiet"
              onClick={() => set(goals.toSpliced(index, 1))}
            />
            <div className="pair">
              {goal.type !== 'custom' && <GoalDetails key={goal.type} draft={draft} goal={goal} onChange={change} />}
            </div>
          </fieldset>
        );
      })}
      <Button icon="plus" disabled={goals.length >= LIMITS.goals} onClick={() => set([...goals, likelyGoal(draft)])}>
        Add a goal
      </Button>
    </>
  );
}
