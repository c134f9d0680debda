import { type ReactNode, useMemo } from 'react';
import { navigate } from '../../app/route.js';
import { Trouble } from '../../app/trouble.js';
import { PlayScreen } from '../../play/play-screen.js';
import { PACK } from '../routes.js';
import { levelOf } from '../setup.js';
import { useCall } from '../use-call.js';

const EXIT = 'Back to the pack';

export default function LossScreen({ file }: { file: string }): ReactNode {
  const { answer, fault } = useCall('loss', file);
  const level = useMemo(() => answer && levelOf(answer.level), [answer]);
  if (fault) return <Trouble title={`There is no loss of ${file} to show`} detail={fault} exitLabel={EXIT} />;
  if (!answer || !level)
    return (
      <main className="trouble">
        <p role="status">Finding a typical loss…</p>
      </main>
    );
  return (
    <PlayScreen
      level={level}
      moves={answer.moves}
      caption={`A typical loss of ${file}`}
      exitLabel={EXIT}
      onExit={() => navigate(PACK)}
    />
  );
}
