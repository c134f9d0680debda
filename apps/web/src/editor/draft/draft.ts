import { GemfallError, type Grid, type Level, type LevelFile, makeLevel, parseLevel, parseTile } from '@gemfall/core';

/**
 * A level being worked on. Its settings are always valid, but its drawing need not be: halfway through
 * a change it may hold a run beside jelly, which a finished level may not.
 */
export type Draft = Level;

export const blankDraft = (): Draft =>
  parseLevel({
    name: 'My level',
    moves: 20,
    colors: 5,
    board: Array(8).fill('????????'),
    goals: [{ type: 'collect', color: 'red', count: 50 }],
  });

function parseDrawing(file: LevelFile): Draft | undefined {
  try {
    const board = file.board.map((row) => row.split(' '));
    const undrawn = parseLevel({ ...file, board: board.map((cells) => cells.map(() => '?')) });
    return board.flat().every((cell) => parseTile(cell, undrawn.rules.effects)) ? { ...undrawn, board } : undefined;
  } catch {
    return undefined;
  }
}

/** Reads a level's data, and forgives only how the drawn cells go together. Throws core's own GemfallError. */
export function parseDraft(data: unknown): Draft {
  try {
    return parseLevel(data);
  } catch (error) {
    const draft = parseDrawing(data as LevelFile);
    if (draft) return draft;
    throw error;
  }
}

/** Core's own verdict on a draft: the playable level, or why there is none. */
export function verdictOn(draft: Draft): { level: Level | null; fault: string } {
  try {
    return { level: parseLevel(makeLevel(draft)), fault: '' };
  } catch (error) {
    if (error instanceof GemfallError) return { level: null, fault: error.message.replace(/^board: /, '') };
    throw error;
  }
}

export const titleOf = ({ name }: Pick<Draft, 'name'>): string => name.trim() || 'Untitled level';

/** A layer with nothing on it is left out of the file. */
export const layerOrNull = (layer: Grid<number>): Grid<number> | null => (layer.flat().some(Boolean) ? layer : null);
