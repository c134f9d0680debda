import { type ParseOptions, type PlayerView, parseMove, type Snapshot, type Swap, viewOfSnapshot } from '@gemfall/core';
import { openView } from '@gemfall/core/internal';
import { requireOptions } from '../work/arguments.js';
import { type Hint, type HintOptions, hintAsync } from './hint.js';

/** A hint with its two cells counted from 0, or why there is none. */
export type SnapshotHint =
  | (Hint & Swap & { readonly status: 'playing' })
  | { readonly status: 'won' | 'out-of-moves' | 'no-move'; readonly move: null };

function statusOf(view: PlayerView): SnapshotHint['status'] {
  const { kernel, state } = openView(view);
  if (kernel.isWon(state)) return 'won';
  if (kernel.movesLeft(state) === 0) return 'out-of-moves';
  return kernel.listMoves(state, kernel.createMoveList()) === 0 ? 'no-move' : 'playing';
}

/** A fair hint for a position from a game of your own, exactly as it stands. */
export async function hintSnapshot<Value>(
  snapshot: Snapshot<Value>,
  options: HintOptions & ParseOptions & { readonly signal?: AbortSignal } = {},
): Promise<SnapshotHint> {
  requireOptions(options);
  const view = viewOfSnapshot(snapshot, { plugins: options.plugins });
  const status = statusOf(view);
  if (status !== 'playing') return { status, move: null };
  const hint = await hintAsync(view, options);
  return { ...hint, ...parseMove(hint.move), status };
}
