import { createRuleWords } from '@gemfall/board';
import type { SpecialChange } from '@gemfall/core';
import type { ReactNode } from 'react';
import { SKIN } from '../../art/skin.js';
import { Select } from '../../controls/fields.js';
import { optionsOf, specialName } from '../canvas/names.js';
import { choose } from '../canvas/tools.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import type { Gesture } from '../draft/history.js';
import { withoutSpecial } from '../draft/removal.js';
import { presetRules, withNewSpecial, withSpecial } from '../draft/tables.js';
import { ActionList } from './action-fields.js';
import { AreaFields } from './area-fields.js';
import { ComboSettings } from './combo-settings.js';
import { NewEntry } from './new-entry.js';
import { ShapeSettings } from './shape-settings.js';
import { isSameRow, TableEntry, useChosenRow } from './table-entry.js';

const KINDS = { colored: 'Has a colour', colorless: 'Has no colour', passive: 'A marked gem' };
type Kind = keyof typeof KINDS;

const flagsOf = (kind: Kind): SpecialChange => ({ colorless: kind === 'colorless', passive: kind === 'passive' });

const addSpecial = (draft: Draft, name: string, kind: Kind): Draft =>
  withNewSpecial(draft, name, { ...flagsOf(kind), area: kind === 'passive' ? {} : { cells: ['.#.', '###', '.#.'] } });

/** The level's specials, one at a time; the shapes that leave them; and their combos. */
export function SpecialSettings({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  const { rules } = draft;
  const names = Object.keys(rules.effects);
  const [name, setName] = useChosenRow('special', names);
  const standard = presetRules(draft).effects[name];
  const { symbol, area, colorless, passive, onBreak } = rules.effects[name];
  const change = (changes: SpecialChange, gesture?: Gesture): void =>
    desk.edit((current) => withSpecial(current, name, changes), gesture);
  return (
    <>
      <TableEntry
        title="Special table"
        label={`Special (written ${symbol})`}
        value={name}
        options={optionsOf(names, specialName)}
        isStandard={standard !== undefined}
        isUnchanged={isSameRow(standard, rules.effects[name])}
        onChoose={setName}
        onClear={() =>
          standard
            ? change({ ...flagsOf('colored'), onBreak: null, ...standard })
            : desk.edit((current) => withoutSpecial(current, name))
        }
      >
        <p className="muted">{createRuleWords(rules, SKIN).special(name)}</p>
        {name !== 'rainbow' && (
          <Select<Kind>
            label="Its kind"
            value={colorless ? 'colorless' : passive ? 'passive' : 'colored'}
            options={KINDS}
            onChange={(kind) => change(flagsOf(kind))}
          />
        )}
        <AreaFields
          key={name}
          rules={rules}
          area={area}
          hasColor={!colorless}
          onChange={(next, gesture) => change({ area: next }, gesture)}
        />
        <ActionList
          rules={rules}
          trigger="onBreak"
          actions={onBreak}
          onChange={(actions, gesture) => change({ onBreak: actions }, gesture)}
        />
      </TableEntry>
      <NewEntry
        noun="special"
        kinds={KINDS}
        add={addSpecial}
        onAdded={(added) => choose({ tool: `special ${added}` })}
      />
      <details>
        <summary>Shapes that leave specials</summary>
        <ShapeSettings draft={draft} />
      </details>
      <details>
        <summary>Combos</summary>
        <ComboSettings draft={draft} />
      </details>
    </>
  );
}
