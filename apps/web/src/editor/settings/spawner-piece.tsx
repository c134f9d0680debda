import { makeTile, parseTile, type Rules, type Tile } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Select } from '../../controls/fields.js';
import { blockerName, capitalised, specialName, tileName } from '../canvas/names.js';
import { countdownTile, MAX_COUNTDOWN, MAX_LAYERS, specialTile } from '../canvas/tools.js';
import type { Gesture } from '../draft/history.js';
import { ColorSelect } from './choices.js';
import { NumberField, Stepper } from './inputs.js';

interface PieceProps {
  readonly rules: Rules;
  /** A cell's standard spelling. */
  readonly piece: string;
  readonly onChange: (piece: string, gesture?: Gesture) => void;
}

const FIRST_COUNTDOWN = 12;

/** One tile of each kind that a spawner can give. */
function giftsOf({ effects, blockers }: Rules): Tile[] {
  return [
    { kind: 'ingredient' },
    ...Object.keys(blockers).flatMap((name): Tile[] =>
      blockers[name].place === 'loose' ? [{ kind: 'blocker', blocker: name, layers: 1 }] : [],
    ),
    ...Object.keys(effects).map((special) => specialTile(special, null)),
    countdownTile(FIRST_COUNTDOWN, null),
  ];
}

/** What a tile is, whatever its colour, layers or count. A blocker and a special may share a name. */
function kindOf(tile: Tile): { id: string; name: string } {
  const blocker = tile.kind === 'blocker' && tile.blocker;
  if (blocker) return { id: `blocker ${blocker}`, name: blockerName({ name: blocker, layers: 1 }) };
  if ('special' in tile && tile.special) return { id: `special ${tile.special}`, name: specialName(tile.special) };
  return 'countdown' in tile ? { id: 'countdown', name: 'countdown' } : { id: tile.kind, name: tileName(tile) };
}

const read = ({ piece, rules }: PieceProps): Tile => parseTile(piece, rules.effects, rules.blockers) as Tile;

function write({ rules, onChange }: PieceProps, tile: Tile, gesture?: Gesture): void {
  onChange(makeTile(tile, rules.effects, rules.blockers), gesture);
}

export function PieceKind(props: PieceProps & { label: string }): ReactNode {
  const gifts = giftsOf(props.rules);
  const kinds = gifts.map(kindOf);
  return (
    <Select
      label={props.label}
      value={kindOf(read(props)).id}
      options={Object.fromEntries(kinds.map(({ id, name }) => [id, capitalised(name)]))}
      onChange={(chosen) => write(props, gifts[kinds.findIndex(({ id }) => id === chosen)])}
    />
  );
}

/** The layers, colour or count of the piece, where it has them. */
export function PieceDetails(props: PieceProps): ReactNode {
  const tile = read(props);
  if (tile.kind === 'blocker')
    return (
      <Stepper
        label="Layers of each"
        value={tile.layers}
        max={MAX_LAYERS}
        onChange={(layers) => write(props, { ...tile, layers })}
      />
    );
  const color = 'color' in tile ? tile.color : null;
  const special = 'special' in tile ? tile.special : undefined;
  const countdown = 'countdown' in tile ? tile.countdown : undefined;
  if (tile.kind === 'ingredient' || special === 'rainbow') return null;
  return (
    <>
      <ColorSelect
        label="Colour"
        blank="The gem’s own"
        value={color}
        onChange={(next) =>
          write(props, special ? specialTile(special, next) : countdownTile(countdown as number, next))
        }
      />
      {countdown !== undefined && (
        <NumberField
          label="Moves on each"
          value={countdown}
          min={1}
          max={MAX_COUNTDOWN}
          onChange={(moves, gesture) => write(props, countdownTile(moves, color), gesture)}
        />
      )}
    </>
  );
}
