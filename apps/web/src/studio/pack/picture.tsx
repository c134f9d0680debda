import type { LevelFile } from '@gemfall/core';
import { type ReactNode, useMemo } from 'react';
import { Drawing } from '../../editor/canvas/drawing.js';
import { levelOf } from '../setup.js';
import { useCall } from '../use-call.js';

export function Picture({ data }: { data: LevelFile }): ReactNode {
  return useMemo(() => {
    try {
      return <Drawing draft={levelOf(data)} />;
    } catch {
      // It needs a plugin that cannot run here, which the page has said.
      return <span className="muted">No picture</span>;
    }
  }, [data]);
}

export function FilePicture({ file, content }: { file: string; content: string }): ReactNode {
  const { answer } = useCall('open', file, content);
  return answer && <Picture data={answer.level} />;
}
