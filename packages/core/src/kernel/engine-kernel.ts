import type { Abilities } from '../compile/abilities.js';
import type { Setup } from '../compile/setup.js';
import { PLANE_WORDS } from '../engine/lanes.js';
import { areApart, ShortWin } from '../engine/proofs/short-win.js';
import { Playout } from '../engine/routines/playout.js';
import { Turn, Work } from '../engine/scratch.js';
import { Flag, Head, Plane } from '../engine/state.js';
import { Setting } from '../engine/tables.js';
import type { Level } from '../level/level.js';
import type { Position, Swap } from '../level/position.js';
import type { Build, BuildName } from './builds.js';
import { describeRows } from './display/cells.js';
import { effectsOf, type MoveEffects } from './display/effects.js';
import { BoardObserver } from './engine-observer.js';
import type { FullKernel, FullView } from './full-kernel.js';
import { type AppraisalWeights, EngineAppraiser, type FullAppraiser } from './guesses/appraiser.js';
import { playOut } from './guesses/playout.js';
import { readSetUps, type SetUps } from './guesses/survey.js';
import type { PlayoutBot, PlayoutTally, ShortWinResult } from './kernel.js';
import { dealSeed, LevelRunner } from './level-runner.js';
import { moveOfSwap, swapOfMove } from './moves.js';
import type { StateObserver } from './observer.js';
import { FieldPacker, type Packer } from './proofs/packer.js';
import { commutingDistance, deadEndTest, dropMirroredMoves } from './proofs/pruning.js';
import { type State, stateOf, wordsOf } from './state.js';
import { StateViewer } from './state-viewer.js';
import { blankTurn, type TurnFacts } from './turn-facts.js';
import { guessHidden } from './view.js';

/** Swaps across and down, each named either way, and a tap. */
const MOVES_PER_CELL = 5;
const MOST_NODES = 1 << 30;

/** Each method loads a state, calls the engine, and reads the answer off the memory. */
export class EngineKernel implements FullKernel {
  readonly level: Level;
  readonly build: BuildName;
  readonly stateBytes: number;
  readonly lastTurn: TurnFacts = blankTurn();
  readonly runner: LevelRunner;
  private readonly runsOn: Build;
  private readonly engine: Build['engine'];
  private readonly heap: Int32Array;
  readonly abilities: Abilities;
  private readonly apart: number;
  private readonly shortWin: ShortWinResult = { line: null, nodes: 0, isOpen: false };
  private drawn: Int32Array | null = null;

  constructor(setup: Setup, build: Build, abilities: Abilities) {
    this.level = setup.level;
    this.build = build.name;
    this.runner = new LevelRunner(setup, build.memory);
    this.stateBytes = this.runner.working.byteLength;
    this.runsOn = build;
    this.engine = build.engine;
    this.heap = build.memory.heap;
    this.abilities = abilities;
    this.apart = commutingDistance(this.runner, abilities);
  }

  createState(): State {
    return stateOf(new Int32Array(this.runner.working.length));
  }

  /** Takes over a state that has the JavaScript build's layout. */
  adopt(words: Int32Array): State {
    const { runner } = this;
    const { columns, stride } = runner.memory;
    const planesAt = Head.End - runner.start;
    runner.load(words.subarray(0, planesAt));
    runner.working.fill(0, planesAt);
    for (let plane = 0; plane < runner.tables.get(Setting.StatePlanes); plane++) {
      for (let x = 0; x < this.level.width; x++)
        columns[plane * stride + x] = words[planesAt + plane * PLANE_WORDS + x];
    }
    return stateOf(runner.working.slice());
  }

  createMoveList(): Int32Array {
    return new Int32Array(MOVES_PER_CELL * this.level.width * this.level.height);
  }

  start(into: State, seed: number = this.level.seed ?? 0): void {
    const { runner } = this;
    if (this.drawn === null) {
      runner.draw(this.engine.put);
      this.drawn = runner.working.slice();
    }
    runner.load(this.drawn);
    dealSeed(this.engine.deal, seed);
    this.lastTurn.shuffled = this.heap[Turn.Shuffled] !== 0;
    wordsOf(into).set(runner.working);
  }

  copy(from: State, into: State): void {
    if (from !== into) wordsOf(into).set(wordsOf(from));
  }

  listMoves(state: State, out: Int32Array): number {
    const { heap } = this;
    this.runner.load(wordsOf(state));
    const count = this.engine.listMoves(Work.MoveLists);
    for (let index = 0; index < count; index++) out[index] = heap[Work.MoveLists + index];
    return count;
  }

  play(from: State, move: number, into: State): void {
    this.runner.load(wordsOf(from));
    this.engine.playMove(move);
    this.finishTurn(into);
  }

  playForEffects(from: State, move: number, into: State, onlyCertain = false): MoveEffects {
    this.runner.load(wordsOf(from));
    this.heap[Turn.OnlyCertain] = Number(onlyCertain);
    try {
      const effects = effectsOf(this.runner, () => this.engine.resolveMove(move));
      if (!onlyCertain) this.engine.shuffleIfDead();
      this.finishTurn(into);
      return effects;
    } finally {
      this.heap[Turn.OnlyCertain] = 0;
    }
  }

  playOut(state: State, bot: PlayoutBot, tally: PlayoutTally): number {
    return playOut(this.runner, this.engine, state, bot, tally);
  }

  lastPlayedOut(): number {
    return this.heap[Playout.LastMove];
  }

  placeSpecial(state: State, special: string): boolean {
    const { runner } = this;
    const kind = runner.tables.kinds.indexOf(special);
    runner.load(wordsOf(state));
    if (kind < 0 || !this.engine.makeSpecial(kind, -1)) return false;
    wordsOf(state).set(runner.working);
    return true;
  }

  swapOf(move: number): Swap {
    return swapOfMove(move);
  }

  moverOf(state: State, move: number): Position {
    this.runner.load(wordsOf(state));
    return swapOfMove(move)[this.engine.isForSecondPiece(move) ? 'to' : 'from'];
  }

  moveOf(swap: Swap): number {
    return moveOfSwap(swap);
  }

  isWon(state: State): boolean {
    return this.runner.isWon(wordsOf(state));
  }

  isLost(state: State): boolean {
    return this.runner.hasFlag(wordsOf(state), Flag.Lost);
  }

  score(state: State): number {
    return this.runner.score(wordsOf(state));
  }

  movesLeft(state: State): number {
    return this.runner.movesLeft(wordsOf(state));
  }

  setMovesLeft(state: State, moves: number): void {
    const { runner } = this;
    wordsOf(state)[Head.MovesLeft - runner.start] = Number.isFinite(moves) ? moves : -1;
    runner.load(wordsOf(state));
    if (this.engine.shuffleIfDead()) wordsOf(state).set(runner.working);
  }

  goalLeft(state: State, goal: number): number {
    const { at } = this.runner.tables.goals[goal];
    if (at !== 0) return wordsOf(state)[at - this.runner.start];
    this.runner.load(wordsOf(state));
    return this.engine.goalLeft(this.engine.goalAt(goal));
  }

  countTargets(state: State, counts: Uint32Array): void {
    if (this.isWon(state)) return;
    this.runner.load(wordsOf(state));
    this.engine.markTargets(false);
    for (const { row, column } of this.runner.memory.cellsIn(Plane.Candidates))
      counts[row * this.level.width + column]++;
  }

  rows(state: State): string[] {
    this.runner.load(wordsOf(state));
    return describeRows(this.runner);
  }

  goalEffort(state: State, goal: number): number {
    this.runner.load(wordsOf(state));
    return this.engine.goalEffort(this.engine.goalAt(goal));
  }

  countTargetClusters(state: State): number {
    this.runner.load(wordsOf(state));
    return this.engine.countTargetClusters();
  }

  countSetUps(state: State): SetUps {
    this.runner.load(wordsOf(state));
    this.engine.survey();
    return readSetUps(this.heap);
  }

  createAppraiser(weights: AppraisalWeights): FullAppraiser {
    return new EngineAppraiser(this.runner, this.engine, weights);
  }

  createPacker(keepScore = false): Packer {
    return new FieldPacker(this.runner, this.engine, this.abilities, keepScore);
  }

  createDeadEndTest(): ((state: State) => boolean) | null {
    return deadEndTest(this.runner, this.engine, this.abilities) as ((state: State) => boolean) | null;
  }

  dropMirroredMoves(state: State, moves: Int32Array, count: number): number {
    if (this.abilities.favoursASide) return count;
    this.runner.load(wordsOf(state));
    return dropMirroredMoves(this.runner, moves, count);
  }

  commutes(firstFootprint: number, secondFootprint: number): boolean {
    return areApart(firstFootprint, secondFootprint, this.apart);
  }

  findShortWin(state: State, moves: Int32Array, count: number, maxNodes: number): ShortWinResult | null {
    const { heap, shortWin } = this;
    this.runner.load(wordsOf(state));
    for (let index = 0; index < count; index++) heap[Work.MoveLists + index] = moves[index];
    const length = this.engine.findShortWin(count, this.apart, Math.max(0, Math.min(maxNodes, MOST_NODES)));
    if (length < 0) return null;
    shortWin.line = length === 0 ? null : [...heap.subarray(ShortWin.Line, ShortWin.Line + length)];
    shortWin.nodes = heap[ShortWin.Nodes];
    shortWin.isOpen = heap[ShortWin.IsOpen] !== 0;
    return shortWin;
  }

  createObserver(): StateObserver {
    return new BoardObserver(this, this.runner);
  }

  createViewer(): (state: State) => FullView {
    const viewer = new StateViewer(this.runner, this.abilities);
    const kernel = new EngineKernel(viewer.setup, this.runsOn, this.abilities);
    const view = new BlindView(kernel, kernel.createState(), true);
    return (state) => {
      view.hidden = viewer.look(wordsOf(state), wordsOf(view.state));
      kernel.runner.supply = viewer.setup.supply;
      return view;
    };
  }

  private finishTurn(into: State): void {
    this.runner.readTurn(this.lastTurn);
    wordsOf(into).set(this.runner.working);
  }
}

export class BlindView implements FullView {
  readonly kernel: EngineKernel;
  readonly state: State;
  hidden: boolean;

  constructor(kernel: EngineKernel, state: State, hidden: boolean) {
    this.kernel = kernel;
    this.state = state;
    this.hidden = hidden;
  }

  sample(from: State, seed: number, into: State): void {
    this.kernel.copy(from, into);
    guessHidden(this.kernel.runner, wordsOf(into), seed);
  }

  withoutChance(from: State, into: State): void {
    this.kernel.copy(from, into);
    wordsOf(into)[Head.Flags - this.kernel.runner.start] |= Flag.NoChance;
  }
}
