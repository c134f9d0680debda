import type { Area, Combo } from '@gemfall/core';
import { type ReactNode, useState } from 'react';
import { Button } from '../../controls/button.js';
import { Select } from '../../controls/fields.js';
import { specialOptions } from '../canvas/names.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import type { Gesture } from '../draft/history.js';
import { pairKey, presetRules, withCombo } from '../draft/tables.js';
import { AreaFields } from './area-fields.js';

const FIRST_AREA: Area = { rows: 1, columns: 1 };

/** The entry that decides a pair: the last that names it, or names either laser in its place. */
function comboFor(combos: readonly Combo[], [first, second]: Combo['pair']): Combo | undefined {
  const fits = (listed: string, name: string): boolean =>
    listed === name || (listed === 'laser' && /^(row|column)Laser$/.test(name));
  return combos.findLast(
    ({ pair: [a, b] }) => (fits(a, first) && fits(b, second)) || (fits(a, second) && fits(b, first)),
  );
}

/** What each pair of specials hits when they are swapped together. */
export function ComboSettings({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  const { rules } = draft;
  const options = specialOptions(rules);
  const [wanted, setWanted] = useState(['laser', 'bomb']);
  const [first, second] = wanted.map((name) => (name in options ? name : 'laser'));
  const pair = [first, second] as const;
  const combo = comboFor(rules.combos, pair);
  const own = rules.combos.slice(presetRules(draft).combos.length);
  const set = (area: Area | null, gesture?: Gesture): void =>
    desk.edit((current) => withCombo(current, pair, area), gesture);
  return (
    <fieldset className="stack" aria-label="Combo table">
      <div className="pair">
        <Select label="Special" value={first} options={options} onChange={(name) => setWanted([name, second])} />
        <Select label="Swapped with" value={second} options={options} onChange={(name) => setWanted([first, name])} />
      </div>
      {combo ? (
        <AreaFields key={pairKey(pair)} rules={rules} area={combo.area} hasColor isCombo onChange={set} />
      ) : (
        <Button icon="plus" onClick={() => set(FIRST_AREA)}>
          Give this pair an area
        </Button>
      )}
      {own.some((each) => pairKey(each.pair) === pairKey(pair)) && (
        <Button icon="restart" onClick={() => set(null)}>
          As the preset has it
        </Button>
      )}
    </fieldset>
  );
}
