import { LIMITS, type Shape } from '@gemfall/core';
import { type ReactNode, useState } from 'react';
import { Select } from '../../controls/fields.js';
import { optionsOf, specialName } from '../canvas/names.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import type { Gesture } from '../draft/history.js';
import { presetRules, requireNewName, withRules } from '../draft/tables.js';
import { NumberField, TextField } from './inputs.js';
import { NewEntry } from './new-entry.js';
import { PictureField } from './picture-field.js';
import { isSameRow, TableEntry } from './table-entry.js';
import { parseNumber } from './typed-values.js';

// No special's name has a space.
const [NO_REWARD, NO_SHAPE] = ['no reward', 'no shape'];
const MAX_RUNS = 100;
const FORM_NAMES = { cells: 'A picture', run: 'A long run', runs: 'Crossing runs' };
const FORMS = { cells: { cells: ['##', '#.', '#.'] }, run: { run: 6 }, runs: { runs: 3 } };
type Form = keyof typeof FORMS;

/** With no shape, it takes that one away. */
function withShape(draft: Draft, name: string, shape?: Shape): Draft {
  const entries = Object.entries({ ...draft.rules.shapes, [name]: shape });
  return withRules(draft, {
    shapes: Object.fromEntries(entries.filter((entry): entry is [string, Shape] => entry[1] !== undefined)),
  });
}

function addShape(draft: Draft, name: string, form: Form): Draft {
  const { shapes } = draft.rules;
  requireNewName(name, shapes, 'shape');
  const priority = 10 + Math.max(0, ...Object.values(shapes).map((shape) => shape.priority));
  return withShape(draft, name, { ...FORMS[form], priority, reward: 'bomb' });
}

function FormFields({
  shape,
  onChange,
}: {
  shape: Shape;
  onChange: (shape: Shape, gesture?: Gesture) => void;
}): ReactNode {
  const { cells, run, runs, priority, reward } = shape;
  return (
    <>
      <div className="pair">
        <Select<Form>
          label="It is"
          value={cells ? 'cells' : run ? 'run' : 'runs'}
          options={FORM_NAMES}
          onChange={(form) => onChange({ ...FORMS[form], priority, reward })}
        />
        <TextField
          label="Priority"
          value={String(priority)}
          inputMode="decimal"
          onChange={(text, gesture) => onChange({ ...shape, priority: parseNumber(text) }, gesture)}
        />
        {run && (
          <NumberField
            label="Gems, at least"
            value={run}
            min={2}
            max={LIMITS.boardSide}
            onChange={(next, gesture) => onChange({ ...shape, run: next }, gesture)}
          />
        )}
        {runs && (
          <NumberField
            label="Runs, at least"
            value={runs}
            min={1}
            max={MAX_RUNS}
            onChange={(next, gesture) => onChange({ ...shape, runs: next }, gesture)}
          />
        )}
      </div>
      {cells && (
        <PictureField
          label="Its cells, turned any way"
          picture={cells}
          onChange={(next) => onChange({ ...shape, cells: next })}
        />
      )}
    </>
  );
}

/** What a match must hold to leave each special. */
export function ShapeSettings({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  const { shapes, effects } = draft.rules;
  const standard = presetRules(draft).shapes;
  const all = { ...standard, ...shapes };
  const [wanted, setWanted] = useState('');
  const name = Object.hasOwn(all, wanted) ? wanted : Object.keys(all)[0];
  const set = (shape?: Shape, gesture?: Gesture): void =>
    desk.edit((current) => withShape(current, name, shape), gesture);
  const rewards = {
    laser: 'Laser along',
    laserAcross: 'Laser across',
    ...optionsOf(Object.keys(effects), specialName),
    [NO_REWARD]: 'Nothing',
    // One of the level's own would be lost for good.
    ...(name in standard && { [NO_SHAPE]: 'Not a shape' }),
  };
  return (
    <div className="stack">
      <TableEntry
        title="Shape table"
        label="Shape"
        value={name}
        options={optionsOf(Object.keys(all), String)}
        isStandard={name in standard}
        isUnchanged={isSameRow(standard[name], shapes[name])}
        onChoose={setWanted}
        onClear={() => set(standard[name])}
      >
        <Select<string>
          label="It leaves"
          value={name in shapes ? (all[name].reward ?? NO_REWARD) : NO_SHAPE}
          options={rewards}
          onChange={(chosen) =>
            set(chosen === NO_SHAPE ? undefined : { ...all[name], reward: chosen === NO_REWARD ? null : chosen })
          }
        />
        {name in shapes && <FormFields key={name} shape={shapes[name]} onChange={set} />}
      </TableEntry>
      <NewEntry noun="shape" kinds={FORM_NAMES} add={addShape} onAdded={setWanted} />
    </div>
  );
}
