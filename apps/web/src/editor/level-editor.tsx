import { type Level, type LevelFile, makeLevel, type Plugin } from '@gemfall/core';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Desk } from './draft/desk.js';
import { ifChanged, parseDraft } from './draft/draft.js';
import { verdictOn } from './draft/verdict.js';
import { TrialGame } from './trial-game.js';
import { type HostProps, Workbench } from './workbench.js';

export interface LevelEditorProps extends HostProps {
  /** A whole level that `parseDraft` accepts. Another object, if it holds another level, is shown as an undo step. */
  readonly data: unknown;
  readonly plugins?: readonly Plugin[];
  /** Called at each edit, undo and redo. `fault` is empty, or says why the drawing is not yet a playable level. */
  readonly onChange: (data: LevelFile, fault: string) => void;
}

/** The editor and its trial game, for a host that keeps the level itself. Give each level its own `key`. */
export function LevelEditor({ data, plugins, onChange, ...host }: LevelEditorProps): ReactNode {
  const [desk] = useState(() => new Desk(parseDraft(data, plugins)));
  const [trial, setTrial] = useState<Level | null>(null);
  const receive = useEffectEvent((given: unknown) => desk.receive(ifChanged(desk.draft, parseDraft(given, plugins))));
  useEffect(() => receive(data), [data]);
  useEffect(() => {
    const subscription = desk.edits$.subscribe((draft) => onChange(makeLevel(draft), verdictOn(draft).fault));
    return () => subscription.unsubscribe();
  }, [desk, onChange]);
  if (trial) return <TrialGame level={trial} onExit={() => setTrial(null)} />;
  return <Workbench desk={desk} onPlay={setTrial} {...host} />;
}
