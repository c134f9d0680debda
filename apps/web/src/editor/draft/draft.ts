import { type Level, type LevelFile, makeLevel, type Plugin, parseLevel, parseTile } from '@gemfall/core';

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
    reseed: true,
    rules: 'modern',
    board: Array(8).fill('????????'),
    goals: [{ type: 'collect', color: 'red', count: 50 }],
  });

function parseDrawing(file: LevelFile, plugins: readonly Plugin[]): Draft | undefined {
  try {
    const board = file.board.map((row) => row.split(' '));
    // Only the colours go, since groups, coats and portals are checked against the rest.
    const outline = board.map((cells) =>
      cells.map((cell) => (/^[RBGYPOWC]([^a-zA-Z]|\(\d+\))?$/.test(cell) ? '?' : cell)),
    );
    const undrawn = parseLevel({ ...file, board: outline }, { plugins });
    const { effects, blockers } = undrawn.rules;
    return board.flat().every((cell) => parseTile(cell, effects, blockers)) ? { ...undrawn, board } : undefined;
  } catch {
    return undefined;
  }
}

/** Reads a level's data, and forgives only how the drawn cells go together. Throws core's own GemfallError. */
export function parseDraft(data: unknown, plugins: readonly Plugin[] = []): Draft {
  try {
    return parseLevel(data, { plugins });
  } catch (error) {
    const draft = parseDrawing(data as LevelFile, plugins);
    if (draft) return draft;
    throw error;
  }
}

export const titleOf = ({ name }: Pick<Draft, 'name'>): string => name.trim() || 'Untitled level';

const textOf = (draft: Draft): string => JSON.stringify(makeLevel(draft));

/** A change that comes to nothing gives back the same draft, and so leaves nothing to undo. */
export const ifChanged = (before: Draft, after: Draft): Draft => (textOf(before) === textOf(after) ? before : after);

/** Throws the reason why a draft would not come back from storage as it is, if there is one. */
export function requireStorable(draft: Draft): void {
  // A row of a single cell has no spaces, and `S2` then reads as two cells.
  if (parseDraft(makeLevel(draft), draft.plugins).width !== draft.width)
    throw new RangeError('this board needs a second column');
}
