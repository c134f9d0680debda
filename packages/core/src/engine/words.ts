// Small readers and writers of single words.
import { copyWords, type int, PLANE_WORDS, setWord, word } from './lanes.js';
import { Turn, Work } from './scratch.js';
import { Head } from './state.js';
import { Setting } from './tables.js';

/** Whether the level has any of these Features. */
export function uses(features: int): boolean {
  return (word(Setting.Features) & features) !== 0;
}

/** The same for its Obstacles. */
export function hasObstacle(obstacles: int): boolean {
  return (word(Setting.Obstacles) & obstacles) !== 0;
}

/** Whether the state has any of these Flags. */
export function hasFlag(flags: int): boolean {
  return (word(Head.Flags) & flags) !== 0;
}

export function setFlag(flag: int, isOn: boolean): void {
  setWord(Head.Flags, (word(Head.Flags) & ~flag) | (isOn ? flag : 0));
}

export function addTo(at: int, amount: int): void {
  setWord(at, word(at) + amount);
}

export function allColumns(): int {
  return (1 << word(Setting.Width)) - 1;
}

export function addToFootprint(columns: int): void {
  setWord(Turn.Footprint, word(Turn.Footprint) | columns);
}

/** Rounded up for `copyWords`, into planes that no level uses. */
function stateWords(): int {
  return (Head.End + 15 + word(Setting.StatePlanes) * PLANE_WORDS - word(Setting.StateStart)) & ~15;
}

/** Keeps a copy of the state being played. */
export function saveState(slot: int): void {
  const size = stateWords();
  copyWords(Work.SavedStates + slot * size, word(Setting.StateStart), size);
}

export function restoreState(slot: int): void {
  const size = stateWords();
  copyWords(word(Setting.StateStart), Work.SavedStates + slot * size, size);
}
