import { COLORS, type Color, type Group, LIMITS } from '@gemfall/core';
import type { ReactNode } from 'react';
import { TileArt } from '../../art/art.js';
import { capitalised } from '../../board/describe.js';
import { IconButton } from '../../controls/button.js';
import { Select } from '../../controls/fields.js';
import { groupName } from '../canvas/names.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import { withoutGroup } from '../draft/groups.js';
import type { Gesture } from '../draft/history.js';
import { NumberField } from './inputs.js';
import { OpenerFields } from './opener-fields.js';

const FIRST_COLORS = COLORS.slice(0, 3);

interface GemsProps {
  readonly label: string;
  readonly colors: readonly Color[];
  readonly verb: string;
  readonly isDisabled: boolean;
  readonly onPick: (index: number) => void;
}

function Gems({ label, colors, verb, isDisabled, onPick }: GemsProps): ReactNode {
  return (
    <fieldset className="field gems">
      <legend>{label}</legend>
      <div>
        {colors.map((color, index) => (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: colours repeat, and the buttons hold no state
            key={index}
            type="button"
            aria-label={`${verb} ${color}`}
            aria-disabled={isDisabled}
            onClick={() => isDisabled || onPick(index)}
          >
            <TileArt tile={{ kind: 'gem', color }} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** The strength of one of a level's groups. */
export function GroupFields({ draft, index }: { draft: Draft; index: number }): ReactNode {
  const desk = useDesk();
  const group = draft.groups[index];
  const { layers, colors } = group;
  const row = draft.rules.blockers[group.blocker];
  const name = groupName(group);
  const change = (changes: Partial<Group>, gesture?: Gesture): void =>
    desk.edit({ groups: draft.groups.with(index, { ...group, ...changes }) }, gesture);
  const recolor = (next: readonly Color[] | null): void => change({ colors: next, layers: next?.length ?? layers });
  return (
    <fieldset className="entry" aria-label={capitalised(name)}>
      <Select
        label={`${capitalised(name)} has`}
        value={colors ? 'colors' : 'layers'}
        options={{ layers: 'A number of layers', colors: 'A colour for each layer' }}
        onChange={(kind) => recolor(kind === 'colors' ? FIRST_COLORS : null)}
      />
      <IconButton
        icon="trash"
        label={`Remove ${name}`}
        variant="quiet"
        onClick={() => desk.edit(withoutGroup(draft, index))}
      />
      {colors && (
        <>
          <Gems
            label="Its colours: pick one to remove it"
            colors={colors}
            verb="Remove"
            isDisabled={colors.length === 1}
            onPick={(at) => recolor(colors.toSpliced(at, 1))}
          />
          <Gems
            label="Add a colour"
            colors={COLORS}
            verb="Add"
            isDisabled={colors.length >= LIMITS.groupLayers}
            onPick={(at) => recolor([...colors, COLORS[at]])}
          />
        </>
      )}
      <div className="pair">
        {row.hitBy.length === 0 && (
          <OpenerFields
            rules={draft.rules}
            opener={group.opensBy}
            blank={row.opensBy ? 'As its row' : 'Nothing'}
            onChange={(opensBy) => change({ opensBy })}
          />
        )}
        {!colors && (
          <NumberField
            label="Its layers"
            value={layers}
            min={1}
            max={LIMITS.groupLayers}
            onChange={(next, gesture) => change({ layers: next }, gesture)}
          />
        )}
      </div>
    </fieldset>
  );
}
