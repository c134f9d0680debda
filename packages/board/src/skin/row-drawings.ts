// Drawings of a row, made from its keys. A drawing cannot hold a skin's images, so these use the standard ones.
import { type BlockerRow, type Opener, parseThing, type RowAction } from '@gemfall/core';
import { plinth } from '../art/catalogue/furniture.js';
import { pudding, roller, trio } from '../art/emblems.js';
import { gem } from '../art/gems.js';
import { blastSign, bubble, spreadSign, stopSign } from '../art/marks.js';
import { countdown, ingredient } from '../art/specials.js';
import { areaSign, blockerStandIn, frameStandIn, nameTag, paletteOf } from '../art/stand-ins.js';
import { GOLD, repeated, scaled } from '../art/svg.js';
import { NEUTRAL } from './pictures.js';
import { entryOf, type Tables } from './skin.js';
import { BLOCKERS, CHARMS, specialDrawing } from './standard.js';

/** The standard drawing of that name, if it suits the row's place. */
export function standardOf(name: string, row?: BlockerRow): (typeof BLOCKERS)[string] | undefined {
  const standard = entryOf(BLOCKERS, name);
  const place = row?.place === 'fixed' || row?.place === 'loose' ? undefined : row?.place;
  return !row || standard?.place === place ? standard : undefined;
}

export function anySpecial(name: string, tables?: Tables): string {
  const key = name === 'laser' ? 'rowLaser' : name;
  const special = entryOf(tables?.effects, key);
  const charm = (!special || special.passive) && entryOf(CHARMS, key);
  return charm ? charm.draw() : specialDrawing(key, special?.colorless ? null : NEUTRAL, special);
}

function plainBlocker(name: string, tables: Tables): string {
  const row = tables.blockers[name];
  return standardOf(name, row)?.draw(1, 100, 100) ?? blockerStandIn(name, row);
}

function thingDrawing(text: string, tables: Tables): string {
  const thing = parseThing(text, tables.effects, tables.blockers);
  if (!thing) return '';
  if ('blocker' in thing) return plainBlocker(thing.blocker, tables);
  if ('special' in thing && thing.special) return anySpecial(thing.special, tables);
  if ('countdown' in thing) return countdown(9, '!');
  if (thing.kind === 'gem') return gem(thing.color);
  return (entryOf({ jelly: pudding, paint: roller, ingredient }, thing.kind) ?? trio)();
}

function openerDrawing(opener: Opener, tables: Tables): string {
  if ('color' in opener) return gem(opener.color);
  if ('blocker' in opener) return plainBlocker(opener.blocker, tables);
  return 'special' in opener ? anySpecial(opener.special, tables) : countdown(9, '!');
}

/** The first thing that a row does. */
function deedOf({ onIdle = [], onHit = [], onBreak = [], spreads }: BlockerRow, tables: Tables): string {
  const action: RowAction | undefined = [...onIdle, ...onHit, ...onBreak][0];
  if (!action) return spreads ? spreadSign() : '';
  return 'fire' in action
    ? areaSign(action.fire)
    : thingDrawing(('put' in action ? action.put : action.leave)[0], tables);
}

export function rowDrawing(name: string, layers: number, tables?: Tables): string {
  const row = entryOf(tables?.blockers, name);
  return (
    standardOf(name, row)?.draw(layers, 100, 100) ??
    blockerStandIn(name, row ?? {}, row && deedOf(row, tables as Tables))
  );
}

/** The corner that tells how a row is worn down, where that is not by any match or blast. */
export function cornerSign(name: string, tables: Tables): string {
  const { opensBy, color, hitBy, stopsLasers } = tables.blockers[name];
  if (opensBy) return bubble(openerDrawing(opensBy, tables), 23, 23, 20, GOLD);
  if (color) return scaled(gem(color), 0.42, 21, 21);
  if (hitBy.join() === 'blast') return bubble(blastSign(), 19, 19, 16);
  return stopsLasers && !standardOf(name) ? bubble(stopSign(), 19, 19, 16) : '';
}

/** One object of `wide` by `tall` units. */
export function groupDrawing(name: string, layers: number, wide: number, tall: number, tables?: Tables): string {
  const row = entryOf(tables?.blockers, name);
  const standard = standardOf(name, row);
  if (standard?.stretches) return standard.draw(layers, wide, tall);
  const palette = paletteOf(name, row?.color);
  if (row?.place === 'cover') {
    const across = wide / 100;
    const cell = (index: number): string =>
      scaled(rowDrawing(name, 1, tables), 1, 50 + 100 * Math.floor(index / across), 50 + 100 * (index % across));
    return (
      (standard ? repeated((across * tall) / 100, cell) : '') +
      frameStandIn(palette, wide, tall) +
      (standard ? '' : nameTag(name, palette.dark))
    );
  }
  const side = Math.min(wide, tall);
  return (
    plinth(standard?.tints[0] ?? palette.light, palette.dark, wide, tall) +
    scaled(rowDrawing(name, 1, tables), side / 132, side * 0.45, wide / 2)
  );
}
