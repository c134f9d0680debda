import type { Rules, Shape } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Select } from '../../controls/fields.js';
import { capitalised, optionsOf, specialName } from '../canvas/names.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import type { Gesture } from '../draft/history.js';
import { presetRules, withRules } from '../draft/tables.js';
import { NumberField } from './inputs.js';

const MAX_SEEKS = 9;
// No special's name has a space.
const [NO_REWARD, NO_SHAPE] = ['no reward', 'no shape'];

/** What each shape leaves, and how many targets each special seeks. */
export function SpecialSettings({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  const { shapes, effects } = draft.rules;
  const standard = presetRules(draft).shapes;
  const change = (changes: Partial<Rules>, gesture?: Gesture): void =>
    desk.edit((current) => withRules(current, changes), gesture);
  const rewards = {
    laser: 'Laser along',
    laserAcross: 'Laser across',
    ...optionsOf(Object.keys(effects), specialName),
    [NO_REWARD]: 'Nothing',
  };

  function reward(name: string, shape: Shape, chosen: string): void {
    const { [name]: _, ...others } = shapes;
    change({
      shapes:
        chosen === NO_SHAPE
          ? others
          : { ...shapes, [name]: { ...shape, reward: chosen === NO_REWARD ? null : chosen } },
    });
  }

  function seek(name: string, seeks: number | undefined, gesture: Gesture): void {
    const { symbol, area } = effects[name];
    change({ effects: { ...effects, [name]: { symbol, area: { ...area, seeks } } } }, gesture);
  }

  return (
    <>
      <details>
        <summary>What each shape leaves</summary>
        <div className="pair">
          {Object.entries({ ...standard, ...shapes }).map(([name, shape]) => (
            <Select<string>
              key={name}
              label={capitalised(name)}
              value={name in shapes ? (shape.reward ?? NO_REWARD) : NO_SHAPE}
              // One of the level's own would be lost for good.
              options={name in standard ? { ...rewards, [NO_SHAPE]: 'Not a shape' } : rewards}
              onChange={(chosen) => reward(name, shape, chosen)}
            />
          ))}
        </div>
      </details>
      <details>
        <summary>Targets that each special seeks</summary>
        <div className="pair">
          {Object.entries(effects).map(([name, { area }]) => (
            <NumberField
              key={name}
              label={`${capitalised(specialName(name))} seeks`}
              value={area.seeks ?? null}
              max={MAX_SEEKS}
              onChange={(seeks, gesture) => seek(name, seeks || undefined, gesture)}
              blank={{ text: 'None', onChange: (gesture) => seek(name, undefined, gesture) }}
            />
          ))}
        </div>
      </details>
    </>
  );
}
