// play/gravity.ts for columns with no queue. Here a vector holds the four colour planes of one column.
import { Chance, Head, Plane } from '../src/kernel/layout';
import { Slot } from '../src/kernel/slots';
import { wordOf } from './memory';

/** Positions `cursor` to `cursor + 3` of column `x`'s stream, as `drawForColumn` in chance.ts gives them. */
@inline function drawFour(x: i32, cursor: i32, colors: i32): v128 {
  const positions = i32x4.add(i32x4.splat((cursor << 5) | x), i32x4(0, 32, 64, 96));
  let word = i32x4.add(v128.load32_splat((Slot.Board + Head.Seed) << 2), i32x4.mul(positions, i32x4.splat(Chance.Stride)));
  word = i32x4.mul(v128.xor(word, i32x4.shr_u(word, 16)), i32x4.splat(Chance.FirstMix));
  word = i32x4.mul(v128.xor(word, i32x4.shr_u(word, 13)), i32x4.splat(Chance.SecondMix));
  const draw = i32x4.shr_u(v128.xor(word, i32x4.shr_u(word, 16)), 32 - Chance.DrawBits);
  return i32x4.shr_u(i32x4.mul(draw, i32x4.splat(colors)), Chance.DrawBits);
}

/** Four colours, one to a lane, as the planes of four cells that start at bit 0. */
@inline function planesOf(colors: v128): v128 {
  return i32x4(
    i32x4.bitmask(i32x4.shl(colors, 31)),
    i32x4.bitmask(i32x4.shl(colors, 30)),
    i32x4.bitmask(i32x4.shl(colors, 29)),
    15,
  );
}

/** The unbroken stretch of `cells` that starts at the bit `start`. */
@inline function stretchFrom(start: i32, cells: i32): i32 { return cells & ~(cells + start); }

@inline function dropKinds(markedAt: i32, kindPlanes: i32, block: i32, drop: i32): void {
  for (let word = markedAt; word <= markedAt + 4 * kindPlanes; word += 4) {
    store<i32>(word, (load<i32>(word) & ~block) | ((load<i32>(word) & block) >> drop));
  }
}

@inline function dropColumn(x: i32, stride: i32, kindPlanes: i32, fixedAt: i32, colors: i32): void {
  const at = wordOf(x, stride, 0);
  const cells = load<i32>((Slot.Cells + x) << 2);
  const fixed = fixedAt === 0 ? 0 : load<i32>(at + 4 * fixedAt);
  const marked = kindPlanes === 0 ? 0 : load<i32>(at + 4 * Plane.Marked);
  let planes = v128.andnot(v128.load(at), v128.load32_splat((Slot.Hit + x) << 2));
  store<i32>((Slot.Hit + x) << 2, 0);
  let loose = (i32x4.extract_lane(planes, 3) | marked) & ~fixed;
  let gaps = cells & ~(loose | fixed);

  for (;;) {
    const gap = gaps & -gaps;
    const above = (loose | fixed) & -gap;
    if (above === 0) break;
    const nearest = above & -above;
    if ((nearest & fixed) !== 0) {
      gaps &= -nearest;
      continue;
    }
    const drop = ctz(nearest) - ctz(gap);
    const block = stretchFrom(nearest, loose) & (stretchFrom(gap, cells) << drop);
    const falling = v128.and(planes, i32x4.splat(block));
    planes = v128.or(v128.xor(planes, falling), i32x4.shr_u(falling, drop));
    loose = (loose & ~block) | (block >> drop);
    gaps = (gaps | block) & ~(block >> drop);
    if (marked !== 0) dropKinds(at + 4 * Plane.Marked, kindPlanes, block, drop);
  }

  let cursor = load<i32>(at + 4 * Plane.Cursor);
  for (let open = colors === 0 ? 0 : gaps & (-1 << (32 - clz(fixed))); open !== 0; ) {
    const y = ctz(open);
    const filled = stretchFrom(1 << y, open) & (15 << y);
    planes = v128.or(planes, v128.and(i32x4.shl(planesOf(drawFour(x, cursor, colors)), y), i32x4.splat(filled)));
    cursor += popcnt(filled);
    open ^= filled;
  }
  v128.store(at, planes);
  store<i32>(at + 4 * Plane.Cursor, cursor);
}

/**
 * Removes the plain gems in the Hit slot from these columns, lets them fall, and refills them evenly from the first
 * `colors` colours, or not at all for 0.
 */
export function dropColumns(columns: i32, stride: i32, kindPlanes: i32, fixedAt: i32, colors: i32): void {
  for (let rest = columns; rest !== 0; rest &= rest - 1) dropColumn(ctz(rest), stride, kindPlanes, fixedAt, colors);
}
