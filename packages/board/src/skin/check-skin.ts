import { COLORS, GemfallError } from '@gemfall/core';
import { PART_NAMES, type Skin } from './skin.js';

function checkKeys(table: unknown, place: string, known?: readonly string[]): void {
  if (typeof table !== 'object' || table === null)
    throw new GemfallError(
      'invalid-option',
      `${place} must be an object${known ? ` with any of ${known.join(', ')}` : ''}`,
    );
  const stranger = known && Object.keys(table).find((key) => !known.includes(key));
  if (stranger) throw new GemfallError('invalid-option', `${place} has no "${stranger}"; it takes ${known.join(', ')}`);
}

/** A misspelt key would otherwise leave the standard picture, with no word of why. */
export function checkSkin(skin: Skin): Skin {
  const groups = { gems: COLORS, specials: undefined, blockers: undefined, parts: PART_NAMES };
  checkKeys(skin, 'skin', [...Object.keys(groups), 'captions']);
  checkKeys(skin.captions ?? {}, 'skin.captions', ['combo', 'shuffle', 'finale', 'cheers']);
  for (const [group, names] of Object.entries(groups)) {
    const table = skin[group as keyof typeof groups] ?? {};
    checkKeys(table, `skin.${group}`, names);
    for (const [name, part] of Object.entries(table))
      checkKeys(part ?? {}, `skin.${group}.${name}`, ['name', 'plural', 'picture', 'tint']);
  }
  return skin;
}
