import { createGame, GemfallError, type Level } from '@gemfall/core';
import { parseLink } from '@gemfall/core/link';
import { type ReactNode, useMemo } from 'react';
import { boardOfRank } from '../map/catalog.js';
import { PlayScreen } from '../play/play-screen.js';
import { LinkSlot } from '../storage/link-slot.js';
import { parseEndlessField, parseReviewField } from './link-fields.js';
import { navigate } from './route.js';
import { Trouble } from './trouble.js';

function openLink(hash: string): { level: Level; moves: string[] } | GemfallError {
  try {
    const { level, moves } = parseLink(hash);
    createGame(level, { moves });
    return { level, moves };
  } catch (error) {
    if (error instanceof GemfallError) return error;
    throw error;
  }
}

export default function LinkedGame({ hash }: { hash: string }): ReactNode {
  const linked = useMemo(() => openLink(hash), [hash]);
  if (linked instanceof GemfallError)
    return <Trouble title="This link cannot be opened" detail={linked.message.replace(/^link: /, '')} />;
  const carried = parseEndlessField(hash);
  return (
    <PlayScreen
      {...linked}
      {...(carried && { carried, boardOfRank, supply: 'none' })}
      review={parseReviewField(hash)}
      caption="Shared level"
      openSlot={() => new LinkSlot({ ...linked, text: hash })}
      exitLabel="Level map"
      onExit={() => navigate('#/')}
    />
  );
}
