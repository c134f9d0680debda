import { type Level, makeMove, parseMove } from '@gemfall/core';
import { type FullKernel, positionAfter, type State } from '@gemfall/core/internal';

type Line = readonly number[];

interface Replay {
  readonly line: Line;
  readonly moves: readonly string[];
  readonly kernel: FullKernel;
  readonly state: State;
  done: number;
}

/** The most that replays take from a search whose best line keeps changing. */
const SHARE_OF_TIME = 0.1;
/** A search's first lines are soon bettered, and most searches are over by this time. */
const HEAD_START_MS = 250;

/** A line that does not win is a fault in this library, and must never be passed off as an answer. */
const faultIn = ({ moves }: Replay): Error => new Error(`the solver's line does not replay: ${moves.join(' ')}`);

function playNext(replay: Replay): void {
  const { kernel, state } = replay;
  const move = replay.moves[replay.done++];
  const list = kernel.createMoveList();
  const count = kernel.isWon(state) || kernel.movesLeft(state) === 0 ? 0 : kernel.listMoves(state, list);
  if (!list.subarray(0, count).some((legal) => makeMove(kernel.swapOf(legal)) === move)) throw faultIn(replay);
  kernel.play(state, kernel.moveOf(parseMove(move)), state);
}

/**
 * Replays a search's best line from the opening, by its written moves, on the build that games run on. It keeps no
 * steps. It starts while the search still runs, so that a cancelled search need not wait for the whole replay.
 */
export class Confirmer {
  private readonly level: Level;
  private readonly movesOf: (line: Line) => readonly string[];
  private readonly played: readonly string[];
  private start: { kernel: FullKernel; state: State } | null = null;
  private latest: Replay | null = null;
  private spentMs = 0;

  constructor(level: Level, movesOf: (line: Line) => readonly string[], played: readonly string[] = []) {
    this.level = level;
    this.movesOf = movesOf;
    this.played = played;
  }

  /** Plays one more move of the line, unless replays have had their share of the search's time. */
  advance(line: Line, elapsedMs: number): void {
    if (this.spentMs >= (elapsedMs - HEAD_START_MS) * SHARE_OF_TIME) return;
    const start = performance.now();
    const replay = this.replayOf(line);
    if (replay.done < replay.moves.length) playNext(replay);
    this.spentMs += performance.now() - start;
  }

  /** Returns the score. */
  confirm(line: Line): number {
    const replay = this.replayOf(line);
    while (replay.done < replay.moves.length) playNext(replay);
    if (this.level.goals.length > 0 && !replay.kernel.isWon(replay.state)) throw faultIn(replay);
    return replay.kernel.score(replay.state);
  }

  private replayOf(line: Line): Replay {
    if (this.latest?.line === line) return this.latest;
    this.start ??= positionAfter(this.level, this.played, { build: 'javascript' });
    const { kernel } = this.start;
    this.latest = { line, moves: this.movesOf(line), kernel, state: kernel.createState(), done: 0 };
    kernel.copy(this.start.state, this.latest.state);
    return this.latest;
  }
}
