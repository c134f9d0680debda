import { Head } from '../src/kernel/layout';
import { Slot } from '../src/kernel/slots';

/** The address of one word of column `x` on the working board. */
@inline export function wordOf(x: i32, stride: i32, plane: i32): i32 {
  return (Slot.Board + Head.Size + x * stride + plane) << 2;
}
