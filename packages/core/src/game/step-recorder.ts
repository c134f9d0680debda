import { layeredAt } from '../kernel/display/cells.js';
import { edgesLeft } from '../kernel/display/fittings.js';
import { type Happening, watch } from '../kernel/display/happenings.js';
import type { LevelRunner } from '../kernel/level-runner.js';
import { distanceOf, isSamePair, type Position, type Swap } from '../level/position.js';
import { applyStep } from './apply-step.js';
import type { Board, Cell, Piece } from './board.js';
import { freeze } from './freeze.js';
import { readGoals } from './goals.js';
import { traceLanding, traceShuffle } from './landing.js';
import { lookAt, readPlacement } from './read-board.js';
import { RoundNotes } from './round-notes.js';
import type { GoalProgress, PieceMove, PlacedPiece, Placement, Step } from './step.js';

/** The pieces on display, and the id that the next one gets. */
export interface Display {
  readonly board: Board;
  readonly nextId: number;
}

/** Turns what happens during `play` into steps, following the pieces to keep their ids. */
export function recordSteps(
  runner: LevelRunner,
  { board, nextId }: Display,
  goalsAtStart: readonly GoalProgress[],
  play: () => void,
): [Display, Step[]] {
  const { level } = runner;
  const steps: Step[] = [];
  const round = new RoundNotes();
  const placed: Placement[] = [];

  const newId = (): number => nextId++;
  const goals = (): GoalProgress[] => readGoals(runner, goalsAtStart);
  const score = (): number => runner.score(runner.working);
  const cellAt = ({ row, column }: Position): Cell => board[row][column] as Cell;
  const placedAt = (at: Position): PlacedPiece => ({ piece: cellAt(at).piece as Piece, at });
  const moveOf = ({ from, to }: Swap): PieceMove => ({ id: placedAt(from).piece.id, from, to });
  /** The piece that the engine has in a cell, which the steps have yet to show. */
  const pieceNowAt = (at: Position, id: number): Piece => ({ id, ...(lookAt(runner, at) as Omit<Piece, 'id'>) });

  function add(step: Step | false): void {
    if (!step) return;
    steps.push(freeze(step));
    board = applyStep(board, step);
  }

  function swap(from: Position, to: Position): Step {
    const ways = [
      { from, to },
      { from: to, to: from },
    ].filter((way) => cellAt(way.from).piece);
    for (const way of ways) {
      const { special, coat } = placedAt(way.from).piece;
      if (special && !coat && level.rules.effects[special].colorless) round.blame([way.to], 'swap');
    }
    return { type: 'swap', from, to, moves: ways.map(moveOf) };
  }

  function land(): Step | false {
    const { falls, entries } = traceLanding(runner, board);
    add(falls.length > 0 && { type: 'fall', moves: falls.map((way) => ({ id: placedAt(way.from).piece.id, ...way })) });
    const pieces = entries.map(({ from, to, via }) => ({
      piece: pieceNowAt(to, newId()),
      at: to,
      from,
      ...(via && { via }),
    }));
    return pieces.length > 0 && { type: 'spawn', pieces };
  }

  function spreadTo(at: Position, spreaders: readonly Position[]): Step {
    const lines = [...level.walls, ...edgesLeft(runner)];
    const isParted = (from: Position): boolean => lines.some((line) => isSamePair(line, { from, to: at }));
    const from = spreaders.find((each) => distanceOf(each, at) === 1 && !isParted(each)) as Position;
    const piece = lookAt(runner, at) && pieceNowAt(at, newId());
    return {
      type: 'spread',
      blocker: layeredAt(runner, at, 'fixed', 'loose')[0].name,
      from,
      at,
      piece,
      goals: goals(),
    };
  }

  function stepOf(event: Happening): Step | false {
    switch (event.type) {
      case 'swapped':
        return swap(event.from, event.to);
      case 'tapped':
        round.blame([event.at], 'tap');
        return { type: 'tap', at: event.at };
      case 'matched':
        for (const { cells } of event.matches) round.blame(cells, 'match');
        return event.matches.length > 0 && { ...event, type: 'match' };
      case 'combined':
        round.blameCombo(event.area);
        return { type: 'combo', at: event.at, pieces: [event.at, event.other].map(placedAt), area: event.area };
      case 'fired': {
        const { piece, at } = placedAt(event.at);
        round.firedAs.set(piece.id, event.name);
        const cause = piece.kind === 'litBomb' ? 'fuse' : round.causeAt(at);
        return { type: 'fire', piece, at, special: event.name, area: event.area, cause };
      }
      case 'blasted':
        round.blame(event.area, 'blast');
        return { type: 'burst', actor: event.name, at: event.at, area: event.area };
      case 'sought': {
        const { actor, at, to, carries, area } = event;
        if (actor) return { type: 'launch', actor, at, to, carries, area };
        const { piece } = placedAt(at);
        return {
          type: 'seek',
          piece,
          at,
          special: piece.special ?? (round.firedAs.get(piece.id) as string),
          to,
          carries,
          area,
        };
      }
      case 'hit':
        round.noteHits(event.hits);
        return false;
      case 'opening':
        round.isOpening = true;
        return false;
      case 'painted':
        round.painted = event.cells;
        return false;
      case 'cleared': {
        const hits = round.takeHits();
        add(hits.length > 0 && { type: 'hit', hits });
        add(round.painted.length > 0 && { type: 'paint', cells: round.painted });
        round.endRound();
        const { cells, points, multiplier } = event;
        return {
          type: 'clear',
          round: event.round,
          pieces: cells.map(placedAt),
          points,
          multiplier,
          score: score(),
          goals: goals(),
        };
      }
      case 'created':
        return { type: 'create', piece: pieceNowAt(event.at, newId()), at: event.at, shape: event.shape };
      case 'placed':
        placed.push(readPlacement(runner, event, newId));
        return false;
      case 'acted': {
        const { action, actor, at: from } = event;
        return (
          action !== 'fire' &&
          placed.length > 0 && { type: 'put', action, actor, from, placed: placed.splice(0), goals: goals() }
        );
      }
      case 'landed':
        return land();
      case 'slid':
        return { type: 'slide', moves: [moveOf(event)] };
      case 'delivered':
        return { type: 'deliver', pieces: event.cells.map(placedAt), goals: goals() };
      case 'shuffled':
        return { type: 'shuffle', moves: traceShuffle(runner, board).map(moveOf) };
      case 'shifted': {
        const moves = level.belts.flatMap((belt) =>
          belt.map((from, index) => ({ from, to: belt[(index + 1) % belt.length] })),
        );
        return { type: 'shift', moves };
      }
      case 'spread':
        return spreadTo(event.at, event.spreaders);
      case 'ticked':
      case 'transformed': {
        const pieces = event.cells.map((at) => ({ piece: pieceNowAt(at, placedAt(at).piece.id), at }));
        return pieces.length > 0 && { type: event.type === 'ticked' ? 'tick' : 'transform', pieces };
      }
      case 'finale':
        round.otherCause = 'finale';
        return { ...event, score: score() };
    }
  }

  watch(runner, (event) => add(stepOf(event)), play);
  return [{ board, nextId }, steps];
}
