import type { Level } from '@gemfall/core';
import type { SolveResult } from '@gemfall/solver';
import { type ReactNode, useEffect, useState } from 'react';
import { messageOf, notify } from '../../app/notices.js';
import { counted } from '../../board/describe.js';
import { Button } from '../../controls/button.js';
import { solver } from '../../solver/client.js';
import { type Desk, useDesk } from '../draft/desk.js';

const SEARCH = { timeMs: 5000, memoryMb: 256 };

function report(desk: Desk, { status, moves, optimal, usedSeed }: SolveResult): void {
  const scope = usedSeed ? ` with seed ${desk.draft.seed ?? 0}` : '';
  if (status === 'unsolvable') notify(`Proved: the level cannot be won${scope}.`);
  if (status === 'unknown') notify(`No win was found in ${SEARCH.timeMs / 1000} seconds. There may still be one.`);
  if (status !== 'solved') return;
  const par = moves.length;
  const win = counted(par, 'move') + scope;
  if (!optimal) notify(`It can be won in ${win}. That is not proved shortest, so the par is unchanged.`);
  else {
    desk.edit({ par });
    notify(`Par set: the shortest win is proved to take ${win}.`);
  }
}

/** Searches for the shortest win, and makes it the par if it is proved. Any edit cancels the search. */
export function ParFinder({ level }: { level: Level }): ReactNode {
  const desk = useDesk();
  const [searched, setSearched] = useState<Level | null>(null);
  const isSearching = searched === level;
  useEffect(() => {
    if (!isSearching) return undefined;
    const subscription = solver.solve$(level, SEARCH).subscribe({
      next: (event) => event.type === 'result' && report(desk, event.result),
      error: (error) => notify(messageOf(error)),
    });
    subscription.add(() => setSearched(null));
    return () => subscription.unsubscribe();
  }, [desk, isSearching, level]);
  return (
    <Button onClick={() => setSearched(isSearching ? null : level)}>{isSearching ? 'Stop search' : 'Find par'}</Button>
  );
}
