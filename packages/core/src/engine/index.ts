// What a kernel calls, and so what the WebAssembly build exports. Each works on the state at Head.
export { shuffleIfDead } from '../mechanics/shuffle/stage.js';
export { put } from './cells.js';
export { drawForColumn } from './chance.js';
export { goalAt, goalLeft } from './goals.js';
export { distance, progress, promise, winWorth } from './guesses/appraise.js';
export { isForSecondPiece } from './guesses/mover.js';
export { survey } from './guesses/survey.js';
export { countTargetClusters, goalEffort, markTargets } from './guesses/targets.js';
export { weigh } from './guesses/weigh.js';
export { countColor } from './planes.js';
export { listMoves } from './play/moves.js';
export { playMove, resolveMove } from './play/turn.js';
export { pack, unpack } from './proofs/packing.js';
export { findShortWin } from './proofs/short-win.js';
export { lookAhead } from './routines/look-ahead.js';
export { playOut } from './routines/playout.js';
export { rateMoves } from './routines/rate-moves.js';
export { deal } from './start/opening.js';
