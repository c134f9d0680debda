import { useEffect, useState } from 'react';
import type { Session } from './session.js';

/** Whether the finale is on show. */
export function useFinale({ frames$ }: Session): boolean {
  const [isFinale, setFinale] = useState(false);
  useEffect(() => {
    const subscription = frames$.subscribe(({ step }) => {
      if (step.type === 'finale' || 'state' in step) setFinale(step.type === 'finale');
    });
    return () => subscription.unsubscribe();
  }, [frames$]);
  return isFinale;
}
