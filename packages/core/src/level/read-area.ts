import type { Area, Specials } from '../rules/tables.js';
import { findName, levelFault, pickName } from './fault.js';
import { LIMITS } from './level.js';
import { flag } from './schema-parts.js';
import { validate } from './validate.js';

export function checkPicture(place: string, picture: readonly string[], maxSide: number): void {
  if (picture.some((line) => !/^[#.]+$/.test(line) || line.length !== picture[0].length)) {
    throw levelFault(place, 'expected rows of equal length made of # and .');
  }
  if (Math.max(picture.length, picture[0].length) > maxSide)
    throw levelFault(place, `the limit is ${maxSide} cells a side`);
}

export function checkArea(place: string, area: Area): Area {
  if (area.cells) checkPicture(`${place}.cells`, area.cells, 2 * LIMITS.boardSide - 1);
  const sides = [area.rows, area.columns, area.cells?.length, area.cells?.[0].length];
  if (sides.some((side) => side !== undefined && side % 2 === 0)) {
    throw levelFault(place, 'an area is centred on its piece, so its sizes must be odd');
  }
  return area;
}

/** Checks what an area carries, and spells it as the table of specials does. */
export function linkArea(place: string, area: Area, specials: Specials, isCombo = false): Area {
  const here = `${place}.carries`;
  const names = Object.keys(specials);
  let { carries } = area;
  if (typeof carries === 'string') {
    const isFlag = /^\s*(true|yes|on|false|no|off)\s*$/i.test(carries) && !findName(carries, names);
    carries = isFlag ? validate(flag, carries, here) : pickName(here, 'special', carries, names);
  }
  if (carries && !area.seeks) throw levelFault(here, 'only an area that seeks can carry');
  if (carries === true && !isCombo) throw levelFault(here, 'only a combo can carry its partner; name a special');
  return carries === area.carries ? area : { ...area, carries };
}
