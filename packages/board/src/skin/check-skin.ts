import { CATALOGUE, COLORS, GemfallError } from '@gemfall/core';
import { nearMiss } from '@gemfall/core/words';
import { PART_NAMES, type Skin, type Tables } from './skin.js';
import { BLOCKERS, SPECIALS } from './standard.js';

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
  for (const [name, part] of Object.entries(skin.specials ?? {}))
    if (typeof part?.picture === 'object')
      checkKeys(part.picture, `skin.specials.${name}.picture`, [...COLORS, 'colorless']);
  return skin;
}

/**
 * Tells of each special and blocker in a skin that neither a preset, the catalogue nor any of these rules has.
 * That is no fault, since one skin may serve levels with different rows, but it is how a misspelt name shows.
 */
export function skinWarnings(skin: Skin, ...rules: readonly Tables[]): string[] {
  const own = (table: keyof Tables): string[] => [CATALOGUE, ...rules].flatMap((tables) => Object.keys(tables[table]));
  const known = {
    specials: ['laser', ...Object.keys(SPECIALS), ...own('effects')],
    blockers: [...Object.keys(BLOCKERS), ...own('blockers')],
  };
  return (['specials', 'blockers'] as const).flatMap((group) =>
    Object.keys(checkSkin(skin)[group] ?? {})
      .filter((name) => !known[group].includes(name))
      .map((name) => {
        const meant = nearMiss(name, known[group]);
        return `skin.${group} names "${name}", which is no ${group.slice(0, -1)} here${meant ? `; did you mean "${meant}"?` : ''}`;
      }),
  );
}
