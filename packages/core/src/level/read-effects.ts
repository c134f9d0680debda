import type { Special, SpecialChange, Specials, TableChanges } from '../rules/tables.js';
import { levelFault } from './fault.js';
import { readActions } from './read-actions.js';
import { checkArea } from './read-area.js';
import { readName } from './read-name.js';
import { withoutUndefined } from './validate.js';

/** The marks left for new specials. */
export const FREE_SYMBOLS = '!$%&/<=>@^~';

function checkColorless(here: string, { symbol, area, passive }: Special): void {
  if (passive) throw levelFault(here, 'a special cannot be both colorless and passive');
  if (symbol === '!') throw levelFault(`${here}.symbol`, 'a colorless special cannot be "!", which is a lit bomb');
  if (area.color === 'own') throw levelFault(`${here}.area.color`, 'a colorless special has no colour of its own');
}

function changeSpecial(here: string, table: Specials, known: Special | undefined, change: SpecialChange): Special {
  const { symbol = '', area, colorless, passive, onBreak } = { ...known, ...change };
  const free = [...FREE_SYMBOLS].filter((mark) => Object.values(table).every((other) => other.symbol !== mark));
  if (!known && !free.includes(symbol))
    throw levelFault(here, `a new special needs a symbol, one of ${free.join(' ')}`);
  if (known && symbol !== known.symbol) throw levelFault(here, `its symbol stays ${known.symbol}`);
  if (!area && !passive) throw levelFault(`${here}.area`, 'this key is required');
  if (symbol === '*' && (colorless || passive))
    throw levelFault(`${here}.${passive ? 'passive' : 'colorless'}`, 'the rainbow keeps its own way of being swapped');
  const special = withoutUndefined({
    symbol,
    area: checkArea(`${here}.area`, area ?? {}),
    colorless: colorless || undefined,
    passive: passive || undefined,
    onBreak: readActions(here, 'onBreak', onBreak),
  });
  if (colorless) checkColorless(here, special);
  return special;
}

export function changeEffects(place: string, base: Specials, changes: TableChanges['effects'] = {}): Specials {
  const effects = { ...base };
  for (const [written, change] of Object.entries(changes)) {
    const name = readName(place, written, effects);
    effects[name] = changeSpecial(`${place}.${name}`, effects, effects[name], change);
  }
  return effects;
}
