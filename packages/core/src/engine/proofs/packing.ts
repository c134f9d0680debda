// A position as one stream of bits. Work.Fields lists what goes in: first the planes, and then for each word its
// address and its number of bits.
import { scramble } from '../chance.js';
import { column, type int, multiply, setColumn, setWord, word } from '../lanes.js';
import { Work } from '../scratch.js';
import { Setting } from '../tables.js';

/** Writes to Work.Packed, and returns a hash of it. */
export function pack(planes: int, fields: int): int {
  const width = word(Setting.Width);
  const height = word(Setting.Height);
  let out: int = Work.Packed;
  let held: int = 0;
  let used: int = 0;
  for (let index: int = 0; index < planes + fields; index++) {
    const isPlane = index < planes;
    const at = Work.Fields + (isPlane ? index : 2 * index - planes);
    const source = word(at);
    const bits = isPlane ? height : word(at + 1);
    const parts = isPlane ? width : 1;
    for (let x: int = 0; x < parts; x++) {
      const value = isPlane ? column(source, x) : word(source);
      held |= value << used;
      used += bits;
      if (used < 32) continue;
      setWord(out++, held);
      used -= 32;
      held = used === 0 ? 0 : value >>> (bits - used);
    }
  }
  if (used > 0) setWord(out++, held);
  let hash: int = 0;
  for (let at: int = Work.Packed; at < out; at++)
    hash = multiply(((hash << 13) | (hash >>> 19)) ^ word(at), 0x2c1b3c6d);
  return scramble(hash);
}

function bitsFrom(position: int, bits: int): int {
  const at = Work.Packed + (position >> 5);
  const shift = position & 31;
  const value = (word(at) >>> shift) | (shift === 0 ? 0 : word(at + 1) << (32 - shift));
  return value & (-1 >>> (32 - bits));
}

export function unpack(planes: int, fields: int): void {
  const height = word(Setting.Height);
  let position: int = 0;
  for (let at: int = Work.Fields; at < Work.Fields + planes; at++) {
    for (let x: int = 0; x < word(Setting.Width); x++) {
      setColumn(word(at), x, bitsFrom(position, height));
      position += height;
    }
  }
  for (let at = Work.Fields + planes; at < Work.Fields + planes + 2 * fields; at += 2) {
    setWord(word(at), bitsFrom(position, word(at + 1)));
    position += word(at + 1);
  }
}
