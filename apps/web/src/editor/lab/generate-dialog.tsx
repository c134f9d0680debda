import { type Level, parseLevel } from '@gemfall/core';
import type { GeneratedLevel } from '@gemfall/solver';
import type { WorkerGenerateOptions } from '@gemfall/worker';
import { type ReactNode, useEffect, useState } from 'react';
import { messageOf } from '../../app/notices.js';
import { counted } from '../../board/describe.js';
import { Button } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import { Segmented, Select } from '../../controls/fields.js';
import { solver } from '../../solver/client.js';
import { Drawing } from '../canvas/drawing.js';
import { Chips } from '../settings/choices.js';
import { Stepper } from '../settings/inputs.js';
import { percent } from './win-curve.js';

const KIND_NAMES = { level: 'Level', puzzle: 'Puzzle', template: 'Drawing' };
const PROMISES: Record<keyof typeof KIND_NAMES, string> = {
  level: 'A new board, tuned until the greedy bot’s win rate is in the band.',
  puzzle: 'A board with no refill, whose shortest win is proved.',
  template: 'Your drawing and goals, with its random cells filled in and its move limit tuned.',
};
const GOAL_NAMES = {
  any: 'Any',
  collect: 'Collect',
  score: 'Score',
  jelly: 'Jelly',
  crates: 'Crates',
  break: 'Blockers',
  ingredients: 'Acorns',
};
const FITTING_NAMES = { portals: 'Portals', belts: 'Belts' };
const BANDS = { easy: [0.75, 0.95], medium: [0.45, 0.7], hard: [0.15, 0.4] } as const;
const BAND_NAMES = Object.fromEntries(
  Object.entries(BANDS).map(([name, [low, high]]) => [name, `${percent(low)} to ${percent(high)}`]),
) as Record<keyof typeof BANDS, string>;
const MAX_SHORTEST = 7;

type Outcome =
  { readonly attempts: number } | { readonly fault: string } | { readonly level: Level; readonly proof: string };

function outcomeOf({ level, verified }: GeneratedLevel): Outcome {
  const proof =
    'shortest' in verified
      ? `The shortest win is proved to take ${counted(verified.shortest, 'move')}.`
      : `The ${verified.bot} bot won ${percent(verified.winRate)} of ${verified.games} fresh games in ${counted(level.moves ?? 0, 'move')}.`;
  return { level: parseLevel(level), proof };
}

/** Runs each new request in the worker, until it is replaced or the dialog closes. */
function useGeneration(request: WorkerGenerateOptions | null): Outcome | null {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => {
    setOutcome(request && { attempts: 0 });
    if (!request) return undefined;
    const subscription = solver.generate$(request).subscribe({
      next: (event) => setOutcome(event.type === 'result' ? outcomeOf(event.result[0]) : event.progress),
      error: (error) => setOutcome({ fault: messageOf(error) }),
    });
    return () => subscription.unsubscribe();
  }, [request]);
  return outcome;
}

function OutcomeView({ outcome }: { outcome: Outcome }): ReactNode {
  if ('fault' in outcome) return <p className="fault">{outcome.fault}</p>;
  if ('attempts' in outcome) return <progress aria-label="Generating" />;
  return (
    <>
      <Drawing draft={outcome.level} />
      <p>
        <strong>{outcome.level.name}.</strong> {outcome.proof}
      </p>
    </>
  );
}

interface GenerateProps {
  /** The open draft, or null while that has an error. */
  readonly level: Level | null;
  readonly onKeep: (level: Level) => void;
  readonly onClose: () => void;
}

export function GenerateDialog({ level, onKeep, onClose }: GenerateProps): ReactNode {
  const [kind, setKind] = useState<keyof typeof KIND_NAMES>('level');
  const [goal, setGoal] = useState<keyof typeof GOAL_NAMES>('any');
  const [band, setBand] = useState<keyof typeof BANDS>('medium');
  const [fittings, setFittings] = useState<(keyof typeof FITTING_NAMES)[]>([]);
  const [shortest, setShortest] = useState(4);
  const [request, setRequest] = useState<WorkerGenerateOptions | null>(null);
  const outcome = useGeneration(request);
  const made = outcome && 'level' in outcome ? outcome.level : null;
  const isRunning = outcome !== null && 'attempts' in outcome;
  const lacksTemplate = kind === 'template' && !level;

  function start(): void {
    const wishes: Record<typeof kind, WorkerGenerateOptions> = {
      level: {
        winRate: BANDS[band],
        goal: goal === 'any' ? undefined : goal,
        ...Object.fromEntries(fittings.map((name) => [name, true])),
      },
      puzzle: { shortest },
      template: { winRate: BANDS[band], template: level ?? undefined },
    };
    setRequest({ ...wishes[kind], seed: crypto.getRandomValues(new Uint32Array(1))[0] });
  }

  function keep(): void {
    onClose();
    if (made) onKeep(made);
  }

  return (
    <Dialog title="Generate" className="editor-dialog" onClose={onClose}>
      <Segmented
        label="Make"
        value={kind}
        options={KIND_NAMES}
        onChange={(next) => {
          setKind(next);
          setRequest(null);
        }}
      />
      <div className="pair">
        {kind === 'puzzle' ? (
          <Stepper label="Moves to win" value={shortest} max={MAX_SHORTEST} onChange={setShortest} />
        ) : (
          <Select label="Win rate" value={band} options={BAND_NAMES} onChange={setBand} />
        )}
        {kind === 'level' && <Select label="Main goal" value={goal} options={GOAL_NAMES} onChange={setGoal} />}
      </div>
      {kind === 'level' && <Chips label="With" options={FITTING_NAMES} values={fittings} onChange={setFittings} />}
      <div className="generated" aria-live="polite">
        {outcome ? (
          <OutcomeView outcome={outcome} />
        ) : (
          <p className="muted">{lacksTemplate ? 'Fix the error on the board first.' : PROMISES[kind]}</p>
        )}
      </div>
      <div className="pair">
        <Button
          variant={made ? 'plain' : 'primary'}
          disabled={lacksTemplate}
          onClick={isRunning ? () => setRequest(null) : start}
        >
          {isRunning ? 'Stop' : made ? 'Try another' : 'Generate'}
        </Button>
        <Button variant={made ? 'primary' : 'plain'} disabled={!made} onClick={keep}>
          Keep as draft
        </Button>
      </div>
    </Dialog>
  );
}
