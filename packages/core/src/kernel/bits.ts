// Hot helpers here and in the files beside are constants: V8 re-checks a `function` binding at every inlined call.

export const countBits = (word: number): number => {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
};

/** The lowest set bit alone. Unlike `-word`, `0 - word` is never -0, which would push the arithmetic into floats. */
export const lowestOf = (word: number): number => word & (0 - word);

/** The index of the lowest set bit; -1 for zero. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & (0 - word));

/** The index of the highest set bit; -1 for zero. */
export const highestBit = (word: number): number => 31 - Math.clz32(word);

/** Every bit from the highest set one down. */
export const smearDown = (word: number): number => (1 << (32 - Math.clz32(word))) - 1;

export const bitsToHold = (value: number): number => 32 - Math.clz32(value);
