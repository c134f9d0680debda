// All that a page needs to load a level, play it with animation, and save and resume it.
export { createGame, loadGame, paceSteps, parseLevel } from '@gemfall/core';
