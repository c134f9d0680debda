import { type Color, makeTile, type Place, parseThing, type Rules, type Thing, type Tile } from '@gemfall/core';
import type { ReactNode } from 'react';
import { capitalised } from '../../board/describe.js';
import { Select } from '../../controls/fields.js';
import { blockerName, specialName, tileName } from '../canvas/names.js';
import { countdownTile, MAX_COUNTDOWN, MAX_LAYERS } from '../canvas/tools.js';
import type { Gesture } from '../draft/history.js';
import { specialTile } from '../draft/tables.js';
import { ColorSelect } from './choices.js';
import { NumberField, Stepper } from './inputs.js';

/** What brings the thing: a spawner, or one of the two actions. */
type Bringer = 'spawner' | 'leave' | 'put';

interface ThingProps {
  readonly rules: Rules;
  readonly by: Bringer;
  /** In its standard spelling. */
  readonly thing: string;
  readonly onChange: (thing: string, gesture?: Gesture) => void;
}

const FIRST_COUNTDOWN = 12;
const PLACES: Record<Bringer, readonly Place[]> = {
  spawner: ['loose', 'coat'],
  leave: ['fixed', 'loose'],
  put: ['fixed', 'loose', 'cover', 'coat'],
};
const MORE: Record<Bringer, readonly Thing[]> = {
  spawner: [],
  leave: [{ kind: 'random' }],
  put: [{ kind: 'jelly' }, { kind: 'paint' }],
};

/** One of each kind that can be brought. */
function thingsFor(rules: Rules, by: Bringer): Thing[] {
  return [
    { kind: 'ingredient' },
    ...Object.entries(rules.blockers)
      .filter(([, { place }]) => PLACES[by].includes(place))
      .map(
        ([blocker, { place }]): Thing => ({
          kind: place === 'cover' || place === 'coat' ? place : 'blocker',
          blocker,
          layers: 1,
        }),
      ),
    ...Object.keys(rules.effects).map((special) => specialTile(rules, special, null)),
    countdownTile(FIRST_COUNTDOWN, null),
    ...MORE[by],
  ];
}

/** What a thing is, whatever its colour, layers or count. A blocker and a special may share a name. */
function kindOf(thing: Thing): { id: string; name: string } {
  if ('blocker' in thing)
    return { id: `blocker ${thing.blocker}`, name: blockerName({ name: thing.blocker, layers: 1 }) };
  if ('special' in thing && thing.special) return { id: `special ${thing.special}`, name: specialName(thing.special) };
  const id = 'countdown' in thing ? 'countdown' : thing.kind === 'random' ? 'gem' : thing.kind;
  return { id, name: thing.kind === 'ingredient' ? tileName(thing) : id };
}

const read = ({ thing, rules }: ThingProps): Thing => parseThing(thing, rules.effects, rules.blockers) as Thing;

function spelled(thing: Thing, { effects, blockers }: Rules): string {
  if (thing.kind === 'jelly' || thing.kind === 'paint') return thing.kind;
  if (thing.kind === 'cover' || thing.kind === 'coat') return `${thing.blocker}${thing.layers > 1 ? thing.layers : ''}`;
  return makeTile(thing as Tile, effects, blockers);
}

export function ThingKind(props: ThingProps & { label: string }): ReactNode {
  const things = thingsFor(props.rules, props.by);
  const kinds = things.map(kindOf);
  return (
    <Select
      label={props.label}
      value={kindOf(read(props)).id}
      options={Object.fromEntries(kinds.map(({ id, name }) => [id, capitalised(name)]))}
      onChange={(chosen) => props.onChange(spelled(things[kinds.findIndex(({ id }) => id === chosen)], props.rules))}
    />
  );
}

/** The layers, colour or count of the thing, where it has them. */
export function ThingDetails(props: ThingProps): ReactNode {
  const { rules, by } = props;
  const thing = read(props);
  const write = (next: Thing, gesture?: Gesture): void => props.onChange(spelled(next, rules), gesture);
  if ('blocker' in thing)
    return (
      <Stepper
        label="Layers of each"
        value={thing.layers}
        max={MAX_LAYERS}
        onChange={(layers) => write({ ...thing, layers })}
      />
    );
  const color = 'color' in thing ? thing.color : null;
  const special = 'special' in thing ? thing.special : undefined;
  const countdown = 'countdown' in thing ? thing.countdown : undefined;
  if (thing.kind !== 'random' && !color) return null;
  function recolored(next: Color | null): Thing {
    if (special) return specialTile(rules, special, next);
    if (countdown !== undefined) return countdownTile(countdown, next);
    return next ? { kind: 'gem', color: next } : { kind: 'random' };
  }
  return (
    <>
      <ColorSelect
        label="Colour"
        blank={by === 'leave' ? 'Random' : 'The gem’s own'}
        value={color}
        onChange={(next) => write(recolored(next))}
      />
      {countdown !== undefined && (
        <NumberField
          label="Moves on each"
          value={countdown}
          min={1}
          max={MAX_COUNTDOWN}
          onChange={(moves, gesture) => write(countdownTile(moves, color), gesture)}
        />
      )}
    </>
  );
}
