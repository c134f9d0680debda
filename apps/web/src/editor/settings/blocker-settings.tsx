import { createRuleWords } from '@gemfall/board';
import type { Place } from '@gemfall/core';
import type { ReactNode } from 'react';
import { SKIN } from '../../art/skin.js';
import { blockerOptions, groupName } from '../canvas/names.js';
import { choose } from '../canvas/tools.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import { withoutBlocker } from '../draft/removal.js';
import { presetRules, withNewBlocker, withRules } from '../draft/tables.js';
import { GroupFields } from './group-fields.js';
import { NewEntry } from './new-entry.js';
import { FILLING_PLACES, RowFields } from './row-fields.js';
import { isSameRow, TableEntry, useChosenRow } from './table-entry.js';

const PLACES: Record<Place, string> = {
  ...FILLING_PLACES,
  cover: 'Covers a cell',
  coat: 'Coats a piece',
  edge: 'Between cells',
};

/** The level's blocker table, a row at a time, with the groups of that row. */
export function BlockerSettings({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  const { blockers } = draft.rules;
  const names = Object.keys(blockers);
  const [name, setName] = useChosenRow('blocker', names);
  const standard = presetRules(draft).blockers[name];
  const { symbol, place } = blockers[name];
  const clear = (current: Draft): Draft =>
    standard ? withRules(current, { blockers: { ...blockers, [name]: standard } }) : withoutBlocker(current, name);
  return (
    <>
      <TableEntry
        title="Blocker table"
        label={`Blocker (${symbol ? `written ${symbol}` : PLACES[place].toLowerCase()})`}
        value={name}
        options={blockerOptions(names)}
        isStandard={standard !== undefined}
        isUnchanged={isSameRow(standard, blockers[name])}
        onChoose={setName}
        onClear={() => desk.edit(clear)}
      >
        <p className="muted">
          {createRuleWords(draft.rules, SKIN).blocker(
            name,
            draft.groups.find(({ blocker }) => blocker === name),
          )}
        </p>
        {draft.groups.map(
          (group, index) =>
            group.blocker === name && <GroupFields key={groupName(group)} draft={draft} index={index} />,
        )}
        <RowFields key={name} draft={draft} name={name} />
      </TableEntry>
      <NewEntry
        noun="blocker"
        kinds={PLACES}
        add={withNewBlocker}
        onAdded={(added) => choose({ tool: `blocker ${added}` })}
      />
    </>
  );
}
