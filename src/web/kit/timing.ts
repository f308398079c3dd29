import { useEffect, useState } from "preact/hooks";

/** Whole seconds since the component was mounted. */
export function useSeconds(): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const sinceMs = performance.now();
    const timer = setInterval(() => setSeconds(Math.round((performance.now() - sinceMs) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);
  return seconds;
}
