import { useEffect, useState } from 'react';

/** Whether `awaited` has stayed the same for `ms`. Undefined means that nothing is awaited. */
export function useOverdue(awaited: object | undefined, ms: number): boolean {
  const [overdue, setOverdue] = useState<object>();
  useEffect(() => {
    if (!awaited) return undefined;
    const timer = setTimeout(() => setOverdue(awaited), ms);
    return () => clearTimeout(timer);
  }, [awaited, ms]);
  return awaited !== undefined && overdue === awaited;
}
