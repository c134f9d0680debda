import type { Position, Step } from '@gemfall/core';
import type { Skin } from '../skin/skin.js';
import { floatingText, TEXT_MS } from '../stage/effects.js';
import { between } from '../stage/motions.js';
import type { Stage } from '../stage/stage.js';

const STANDARD = {
  combo: 'Combo!',
  shuffle: 'Shuffle!',
  finale: 'Finale!',
  cheers: ['Nice!', 'Brilliant!', 'Dazzling!', 'Flawless!'],
};
const ROUNDS_FOR_A_CHEER = 3;

export const middleOf = ({ board }: Stage): Position => ({
  row: (board.length - 1) / 2,
  column: (board[0].length - 1) / 2,
});

/** The words and points that float over the board. */
export class Captions {
  private readonly texts: Required<NonNullable<Skin['captions']>>;
  private headlineEnds = 0;
  private hasFinale = false;

  constructor(
    private readonly stage: Stage,
    skin: Skin,
    private readonly isStill: () => boolean,
  ) {
    this.texts = { ...STANDARD, ...skin.captions };
  }

  show(step: Step): void {
    const { cheers } = this.texts;
    if (step.type === 'shuffle' || step.type === 'combo' || step.type === 'finale')
      this.headline(this.texts[step.type]);
    if (step.type === 'finale') this.points(step.points, middleOf(this.stage), '#fff');
    if (step.type === 'booster' && step.booster.type === 'moves') this.headline(`+${step.booster.count}`);
    if (step.type === 'end' && step.turn.rounds >= ROUNDS_FOR_A_CHEER && !this.hasFinale)
      this.headline(cheers[Math.min(step.turn.rounds - ROUNDS_FOR_A_CHEER, cheers.length - 1)]);
    this.hasFinale = step.type === 'finale' || (this.hasFinale && !('state' in step));
    if (step.type !== 'clear' || step.pieces.length === 0) return;
    const centre = step.pieces.reduce((mean, { at }, index) => between(mean, at, 1 / (index + 1)), step.pieces[0].at);
    this.points(step.points, centre, this.stage.art.sparks(step.pieces[0].piece.color)[1]);
  }

  private get headlineSize(): number {
    return Math.min(this.stage.board[0].length, 2 * this.stage.board.length) / 7.5;
  }

  /** While a headline is up, points keep below or above it. */
  private points(points: number, { row, column }: Position, tint: string): void {
    if (points === 0) return;
    const size = Math.min(0.8, 0.46 + points / 2000);
    const middle = middleOf(this.stage).row;
    const clearance = (this.headlineSize + size) / 2 + 0.45;
    const isInTheWay = this.stage.now < this.headlineEnds && Math.abs(row - middle) < clearance;
    this.write(`+${points}`, { row: isInTheWay ? middle + clearance : row, column }, tint, size);
  }

  private headline(text: string | undefined): void {
    if (!text) return;
    // One at a time: a later one waits for the last to fade.
    const delay = Math.max(0, this.headlineEnds - this.stage.now - 150);
    if (delay > TEXT_MS) return;
    this.headlineEnds = this.stage.now + delay + TEXT_MS;
    this.write(text, middleOf(this.stage), '#ffe27a', this.headlineSize, 3, delay);
  }

  private write(text: string, at: Position, tint: string, size: number, layer = 2, delay = 0): void {
    const { font, board } = this.stage;
    const lettering = { tint, size, font, isStill: this.isStill(), maxWidth: board[0].length };
    this.stage.add({ ...floatingText(text, at, lettering), layer }, delay);
  }
}
