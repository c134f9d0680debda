import './solver-panel.css';
import type { Algorithm, SolveResult } from '@gemfall/solver';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { Button, IconButton } from '../controls/button.js';
import { Select } from '../controls/fields.js';
import { isOnLine, type Line } from '../play/line.js';
import { ReplayBar } from '../play/replay-bar.js';
import type { Session, Shown } from '../play/session.js';
import { SearchChart } from './search-chart.js';
import { ENDLESS_HORIZON, useSolve } from './use-solve.js';
import { verdictOf } from './verdict.js';

const ALGORITHM_NAMES: Readonly<Record<Algorithm, string>> = {
  auto: 'Auto',
  bfs: 'Breadth-first',
  astar: 'A*',
  idastar: 'IDA*',
  greedy: 'Greedy',
  beam: 'Beam',
  mcts: 'Monte Carlo',
};

const TIMES = { 2: '2 s', 10: '10 s', 30: '30 s', 120: '2 min' };

interface SolverPanelProps {
  readonly session: Session;
  readonly shown: Shown;
  /** Whether this game's stars and score are kept. */
  readonly isRecorded: boolean;
  /** Told of the solution on offer, so that the board can mark its next move. */
  readonly onSolution: (line: Line | null) => void;
  readonly onClose: () => void;
}

function VerdictView({ result, isForScore }: { result: SolveResult; isForScore: boolean }): ReactNode {
  const { headline, isProved, detail } = verdictOf(result, isForScore);
  return (
    <>
      <h3>
        {headline} <span className={isProved ? 'proof proved' : 'proof'}>{isProved ? 'Proved' : 'Not proved'}</span>
      </h3>
      <p className="muted">{detail}</p>
    </>
  );
}

export function SolverPanel({ session, shown, isRecorded, onSolution, onClose }: SolverPanelProps): ReactNode {
  const { game } = session;
  const [algorithm, setAlgorithm] = useState<Algorithm>('auto');
  const [seconds, setSeconds] = useState('10');
  const { search, isRunning, isSilent, start, cancel } = useSolve(game);
  const { after, result } = search ?? {};
  const line = useMemo(
    () => after && { moves: [...after, ...(result?.moves ?? [])], start: after.length },
    [after, result],
  );
  const hasSolution = !!result?.moves.length;
  const isForScore = game.level.goals.length === 0;
  const isOver = game.state.status !== 'playing';

  const solveButton = useRef<HTMLButtonElement>(null);
  useEffect(() => solveButton.current?.focus(), []);
  const offer = useEffectEvent(onSolution);
  useEffect(() => {
    offer(line ?? null);
    return () => offer(null);
  }, [line]);

  const aim = isForScore
    ? `the best score${game.level.moves === null ? ` over the next ${ENDLESS_HORIZON} moves` : ''}`
    : 'the shortest win';
  return (
    <section className="solver card" aria-label="Solver">
      <header>
        <h2>Solver</h2>
        <IconButton icon="close" label="Close the solver" variant="quiet" onClick={onClose} />
      </header>
      <div className="solver-options">
        <Select label="Algorithm" value={algorithm} options={ALGORITHM_NAMES} onChange={setAlgorithm} />
        <Select label="Time" value={seconds} options={TIMES} onChange={setSeconds} />
        <Button
          ref={solveButton}
          variant={isRunning ? 'plain' : 'primary'}
          aria-disabled={isOver && !isRunning}
          onClick={isRunning ? cancel : isOver ? undefined : () => start(algorithm, Number(seconds))}
        >
          {isRunning ? 'Cancel' : 'Solve'}
        </Button>
      </div>
      <div className="verdict" role="status" aria-label="Verdict">
        {!search && <p className="muted">Looks for {aim} from this position.</p>}
        {isRunning && !isSilent && <p className="muted">Searching for {aim}. You can play on meanwhile.</p>}
        {isSilent && <p className="muted">The solver is not answering. You can wait for it, or cancel.</p>}
        {search?.error && <p className="failure">The search stopped: {search.error}</p>}
        {result &&
          line &&
          (isOnLine(line, game.state) ? (
            <VerdictView result={result} isForScore={isForScore} />
          ) : (
            <p className="muted">The board has changed since this search began.</p>
          ))}
      </div>
      {hasSolution && isRecorded && !game.isAssisted && (
        <p className="cost">
          If the solver plays a move, this game {isForScore ? 'no longer counts for your best score' : 'earns no stars'}
          .
        </p>
      )}
      {result && line && (hasSolution || !isOnLine(line, game.state)) && (
        <ReplayBar session={session} shown={shown} line={line} isSolution />
      )}
      <SearchChart history={search?.history ?? []} isForScore={isForScore} />
    </section>
  );
}
