import { DepthFirstPass } from './depth-first.js';
import type { Problem } from './problem.js';
import type { Ledger, Search, SearchSettings } from './search.js';
import { leadPass, type PassSummary, type Recruit } from './team.js';
import { TranspositionTable } from './transposition-table.js';

const FIRST_TABLE_ENTRIES = 1024;
/** Typed arrays end at 2^31 entries on some engines, and buffers at 4 GiB. */
const MAX_TABLE_BYTES = 2 ** 32 - 4;
/** A pass this long means that the next one, several times longer, will pay for starting threads. */
const NODES_WORTH_SHARING = 60_000;
/** Enough subtrees that no thread is left alone with a big one at the end. */
const SUBTREES_TO_DEAL = 400;

/** Hands each pass a table sized for it. A new one starts empty: copying would stall, for entries of little use. */
class TableSupply {
  private readonly problem: Problem;
  private bytesLeft: number;
  private table: TranspositionTable | null = null;

  constructor(problem: Problem, memoryBytes: number) {
    this.problem = problem;
    this.bytesLeft = memoryBytes;
  }

  tableFor(entries: number, shared: boolean): TranspositionTable | null {
    const { problem, table } = this;
    const held = table?.buffer.byteLength ?? 0;
    const wanted = TranspositionTable.bytesFor(problem, Math.max(FIRST_TABLE_ENTRIES, entries));
    const canKeep = table !== null && (!shared || !(table.buffer instanceof ArrayBuffer));
    if (canKeep && (wanted <= held || this.bytesLeft <= held)) return table;
    // Outgrown tables may not be collected for a while, so they stay on the bill; hence few, large steps.
    const grown = Math.max(wanted, 3 * held);
    const bytes = Math.min(MAX_TABLE_BYTES, grown > this.bytesLeft / 5 ? this.bytesLeft : grown);
    const size = bytes - (bytes % 4);
    if (size < TranspositionTable.bytesFor(problem, 1)) return canKeep ? table : null;
    try {
      this.table = new TranspositionTable(problem, shared ? new SharedArrayBuffer(size) : new ArrayBuffer(size));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      // The machine has less than the limit allows; the search goes on with what it has.
      this.bytesLeft = 0;
      return canKeep ? table : null;
    }
    this.bytesLeft -= size;
    return this.table;
  }

  /** Whether a pass could get a shared table without giving up a bigger private one. */
  canShare(): boolean {
    return !(this.table?.buffer instanceof ArrayBuffer) || this.bytesLeft >= this.table.buffer.byteLength;
  }
}

/** Iterative deepening. With an estimate it is IDA* on a guess, and proves nothing about length. */
export function* idaStar(problem: Problem, ledger: Ledger, settings: SearchSettings, recruit: Recruit | null): Search {
  const { estimate } = settings;
  const tables = settings.useTable ? new TableSupply(problem, settings.memoryBytes) : null;
  let expanded = 1;
  let growth = 2;
  let dealDepth = 0;
  for (let threshold = 1; estimate !== null || threshold <= ledger.usefulDepth; threshold++) {
    ledger.depth = ledger.passDepth = threshold;
    const startNodes = ledger.nodes;
    const shares = recruit !== null && dealDepth > 0 && (tables?.canShare() ?? true);
    const table = tables?.tableFor(2 * expanded * growth, shares) ?? null;
    let summary: PassSummary;
    if (shares) summary = yield* leadPass(problem, ledger, threshold, dealDepth, table, recruit);
    else {
      const pass = new DepthFirstPass(problem, ledger, estimate, threshold, table, null);
      while (!pass.resume()) {
        yield;
        if (estimate === null && ledger.usefulDepth < threshold) return 'complete';
      }
      summary = { wasCutOff: pass.wasCutOff, expanded: pass.expanded.reduce((sum, count) => sum + count) };
      const wideDepth = pass.expanded.findIndex((count) => count >= SUBTREES_TO_DEAL);
      // Shallow, because the tree above that depth is walked by every thread with no table.
      if (ledger.nodes - startNodes >= NODES_WORTH_SHARING)
        dealDepth = Math.min(threshold, wideDepth < 0 ? 4 : wideDepth, 6);
    }
    if (ledger.best && !problem.maximizes) {
      if (estimate !== null) return 'incomplete';
      if (ledger.best.length <= threshold) return 'complete';
    }
    if (estimate === null) ledger.raiseLowerBound(threshold + 1);
    if (!summary.wasCutOff) return 'complete';
    growth = Math.max(2, summary.expanded / expanded);
    expanded = summary.expanded;
  }
  return 'complete';
}
