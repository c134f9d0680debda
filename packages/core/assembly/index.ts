// AssemblyScript, compiled by `npm run build:simd`: faster forms of the kernel's hottest steps.
import { dropColumns } from './gravity';
import { findRuns } from './triples';

export { dropColumns } from './gravity';
export { findRuns, findSwaps, listSwaps, surveySwaps } from './triples';

/** The two in one call, for a board with no fixed cell. */
export function dropAndFindRuns(columns: i32, width: i32, stride: i32, kindPlanes: i32, colors: i32): i32 {
  dropColumns(columns, stride, kindPlanes, 0, colors);
  return findRuns(width, stride);
}
