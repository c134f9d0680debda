// A prime number of them, so that any stride visits them all.
const ADJECTIVES = (
  'Amber Azure Bright Cobalt Copper Coral Crimson Dappled Dusky Emerald Frosted Gilded Glassy Hidden Hollow Indigo ' +
  'Ivory Jade Misty Moonlit Mossy Opal Pearly Quiet Rosy Saffron Silver Starry Sunken Velvet Winding'
).split(' ');

const MAX_STEM_LENGTH = 100;

/** A template's name is already its author's whole name, so the levels made from it are only numbered. */
export const numberLevel = (name: string, index: number): string => `${name.slice(0, MAX_STEM_LENGTH)} ${index + 1}`;

/** A name that no other level of the pack has. `packSeed` is a 32-bit word. */
export function nameLevel(noun: string, packSeed: number, index: number): string {
  const stride = 1 + ((packSeed >>> 8) % (ADJECTIVES.length - 1));
  const lap = Math.floor(index / ADJECTIVES.length);
  return `${ADJECTIVES[((packSeed & 255) + index * stride) % ADJECTIVES.length]} ${noun}${lap > 0 ? ` ${lap + 1}` : ''}`;
}
