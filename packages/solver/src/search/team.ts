// Several threads share one depth-first pass: a table, and a few words through which they deal out subtrees.
import { type Dealer, DepthFirstPass } from './depth-first.js';
import type { Problem } from './problem.js';
import { Ledger } from './search.js';
import { TranspositionTable } from './transposition-table.js';

/** What another thread needs to join a pass. */
export interface SharedPass {
  readonly threshold: number;
  readonly dealDepth: number;
  readonly control: SharedArrayBuffer;
  readonly table: SharedArrayBuffer | null;
}

/** Asks other threads to call `joinPass`. It rejects if one of them fails. */
export type Recruit = (pass: SharedPass) => Promise<unknown>;

const enum Control {
  NextTicket,
  /** Subtrees searched to their end. */
  Finished,
  Stop,
  CutOff,
  /** Counts that the leader has not collected yet. */
  Nodes,
  TableHits,
  Expanded,
  /** 0, then -1 while a winning line is being written, then its length. */
  LineLength,
  Line,
}

const HELPER_SLICE = 4096;

class TicketDealer implements Dealer {
  readonly depth: number;
  /** Subtrees met so far, whoever took them. */
  seen = 0;
  beforeFinish: () => void = () => undefined;
  private readonly control: Int32Array;
  private ticket = -1;
  private isWorking = false;

  constructor({ control, dealDepth }: SharedPass) {
    this.control = new Int32Array(control);
    this.depth = dealDepth;
  }

  takeNext(): boolean {
    this.finish();
    if (this.ticket < this.seen) this.ticket = Atomics.add(this.control, Control.NextTicket, 1);
    this.isWorking = this.ticket === this.seen++;
    return this.isWorking;
  }

  finish(): void {
    if (!this.isWorking) return;
    this.isWorking = false;
    this.beforeFinish();
    Atomics.add(this.control, Control.Finished, 1);
  }
}

/** A helper thread's whole part. It returns when the pass is over or the leader stops it. */
export function joinPass(problem: Problem, shared: SharedPass): void {
  const control = new Int32Array(shared.control);
  const ledger = new Ledger(problem);
  const dealer = new TicketDealer(shared);
  const table = shared.table && new TranspositionTable(problem, shared.table);
  const pass = new DepthFirstPass(problem, ledger, null, shared.threshold, table, dealer);
  const report = (): void => {
    if (pass.wasCutOff) Atomics.store(control, Control.CutOff, 1);
    Atomics.add(control, Control.Nodes, ledger.nodes);
    Atomics.add(control, Control.TableHits, ledger.tableHits);
    Atomics.add(
      control,
      Control.Expanded,
      pass.expanded.reduce((sum, count) => sum + count),
    );
    ledger.nodes = ledger.tableHits = 0;
    pass.expanded.fill(0);
  };
  // The leader must know of a cut-off by the time it sees the subtree finished.
  dealer.beforeFinish = report;
  ledger.pauseAt = HELPER_SLICE;
  for (let isOver = false; !isOver && Atomics.load(control, Control.Stop) === 0; ) {
    isOver = pass.resume();
    report();
  }
  if (!ledger.best || Atomics.compareExchange(control, Control.LineLength, 0, -1) !== 0) return;
  control.set(ledger.best, Control.Line);
  Atomics.store(control, Control.LineLength, ledger.best.length);
}

export interface PassSummary {
  readonly wasCutOff: boolean;
  readonly expanded: number;
}

function recordHelpersLine(problem: Problem, ledger: Ledger, control: Int32Array): void {
  const length = Atomics.load(control, Control.LineLength);
  if (length <= 0 || length > ledger.usefulDepth) return;
  const line = [...control.subarray(Control.Line, Control.Line + length)];
  const state = problem.createState();
  problem.copy(problem.root, state);
  for (const move of line) problem.play(state, move, state);
  ledger.record(line, problem.score(state));
}

/** Runs a pass together with whichever helpers turn up; it needs none of them to start. */
export function* leadPass(
  problem: Problem,
  ledger: Ledger,
  threshold: number,
  dealDepth: number,
  table: TranspositionTable | null,
  recruit: Recruit,
): Generator<void, PassSummary, void> {
  const buffer = new SharedArrayBuffer(4 * (Control.Line + threshold));
  const shared = { threshold, dealDepth, control: buffer, table: table && (table.buffer as SharedArrayBuffer) };
  const control = new Int32Array(buffer);
  const dealer = new TicketDealer(shared);
  const pass = new DepthFirstPass(problem, ledger, null, threshold, table, dealer);
  const failures: unknown[] = [];
  recruit(shared).catch((error) => failures.push(error));
  try {
    for (let isWalked = false; ; yield) {
      isWalked ||= pass.resume();
      const isOver = isWalked && Atomics.load(control, Control.Finished) === dealer.seen;
      ledger.nodes += Atomics.exchange(control, Control.Nodes, 0);
      ledger.tableHits += Atomics.exchange(control, Control.TableHits, 0);
      recordHelpersLine(problem, ledger, control);
      if (isOver || ledger.usefulDepth < threshold) break;
      // A failed helper leaves subtrees that the table calls searched, so nothing could be proved after it.
      if (failures.length > 0) throw failures[0];
    }
  } finally {
    Atomics.store(control, Control.Stop, 1);
  }
  const expanded = pass.expanded.reduce((sum, count) => sum + count, Atomics.load(control, Control.Expanded));
  return { wasCutOff: pass.wasCutOff || Atomics.load(control, Control.CutOff) !== 0, expanded };
}
