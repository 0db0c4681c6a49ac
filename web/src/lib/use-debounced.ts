import { useEffect, useState } from 'react';

/** Longer than the gap between two keystrokes. */
const PAUSE_MS = 300;

/** The value as it was when typing last paused. */
export function useDebounced<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
