import { GemfallError, type Level } from '@gemfall/core';
import type { PlayedGame } from '@gemfall/solver';
import type { JSX } from 'preact';
import { linkTo } from '../../../options/page.js';
import type { AnalysisRow } from '../measure.js';

interface Props {
  readonly level: Level;
  /** The address of the web game. */
  readonly page: string;
}

/** Nothing for a level that the web game cannot open: one with a plugin, or too large for a link. */
function GameLink({
  level,
  page,
  moves = [],
  text,
}: Props & { moves?: readonly string[]; text: string }): JSX.Element | null {
  if (level.plugins.length > 0) return null;
  try {
    return (
      <a class="game" href={linkTo(level, moves, { page })} target="_blank" rel="noreferrer">
        {text}
      </a>
    );
  } catch (error) {
    if (error instanceof GemfallError) return null;
    throw error;
  }
}

export const PlayLink = ({ level, page }: Props): JSX.Element => <GameLink level={level} page={page} text="Play it" />;

export function ReplayLinks({ level, page, row }: Props & { row: AnalysisRow }): JSX.Element {
  const { typicalLoss, worstGame, levelSeed } = row;
  const link = (text: string, game: PlayedGame): JSX.Element => (
    <GameLink level={{ ...level, seed: game.levelSeed, reseed: false }} page={page} moves={game.moves} text={text} />
  );
  return (
    <div>
      {typicalLoss && link('Replay a typical loss', typicalLoss)}
      {worstGame && link(`Replay the worst ${levelSeed === null ? 'seed' : 'game'}`, worstGame)}
      {worstGame && levelSeed === null && link('Play that seed', { ...worstGame, moves: [] })}
    </div>
  );
}
