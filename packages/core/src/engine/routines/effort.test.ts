import { describe, expect, it } from 'vitest';
import { parseLevel } from '../../index.js';
import type { AppraisalWeights } from '../../internal.js';
import { SURVEY_KEYS } from '../../kernel/guesses/survey.js';
import { filled } from '../../testing/boards.js';
import { startKernel } from '../../testing/simulate.js';

const weights = { ...Object.fromEntries(SURVEY_KEYS.map((key) => [key, 0])), point: 1, cleared: 0, goals: [] };
const newTally = () => ({ movesPlayed: 0, legalMoves: 0, cleared: 0, rounds: 0, shuffles: 0, nodes: 0 });

function open(file: object) {
  const [kernel, state] = startKernel(parseLevel(file));
  const moves = kernel.createMoveList();
  const appraiser = kernel.createAppraiser(weights as unknown as AppraisalWeights);
  return { kernel, state, moves, count: kernel.listMoves(state, moves), appraiser };
}

describe('on a board that cascades without end, a routine hands control back', () => {
  const storm = { board: filled(26, 26), colors: 2, rules: { preset: 'plain', maxCascades: 1000 } };

  it('after a few random moves', () => {
    const { kernel, state } = open(storm);
    expect(kernel.playOut(state, { seed: 1, limit: 100 }, newTally())).toBeOneOf([1, 2, 3, 4, 5]);
  });

  it('before a greedy move, with the state as it was', () => {
    const { kernel, state, appraiser } = open(storm);
    const before = structuredClone(state);
    expect(kernel.playOut(state, { seed: 1, limit: 100, greedy: { share: 1, appraiser } }, newTally())).toBe(0);
    expect(state).toEqual(before);
  });

  it('after rating a few moves, and without finishing a proof', () => {
    const { kernel, state, moves, count, appraiser } = open(storm);
    expect(appraiser.rateMoves(state, moves, 10, count, new Float64Array(count))).toBeOneOf([11, 12, 13, 14, 15]);
    expect(kernel.findShortWin(state, moves, count, Infinity)).toBeNull();
  });
});

describe('the greedy bot inside the engine', () => {
  const play = (file: object) => {
    const { kernel, state, appraiser } = open(file);
    const heat = new Uint32Array(36);
    return [kernel.playOut(state, { seed: 7, limit: 1, greedy: { share: 1, appraiser }, heat }, newTally()), heat];
  };
  const dealt = open({ board: filled(6, 6), colors: 4 });
  const board = dealt.kernel.rows(dealt.state);

  it('chooses the same move whatever the real refill is', () => {
    const plays = Array.from({ length: 30 }, (_, seed) => play({ board, colors: 4, seed }));
    expect(plays[0][0]).toBe(1);
    expect(new Set(plays.map(String)).size).toBe(1);
  });

  it('leaves a level with a queue to a caller that can hide it', () => {
    expect(play({ board, refill: { queues: ['RG', '', '', '', '', ''] } })[0]).toBe(0);
  });
});
