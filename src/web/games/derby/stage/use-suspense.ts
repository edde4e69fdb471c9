import { useEffect, useState } from "react";

const SUSPENSE_MILLISECONDS = 1000;

/** Whether the latest of `count` cards is still face down in the Commentator's hand. Every device waits as long. */
export function useSuspense(count: number): boolean {
  const [shown, setShown] = useState(count);
  useEffect(() => {
    const timer = setTimeout(setShown, SUSPENSE_MILLISECONDS, count);
    return () => clearTimeout(timer);
  }, [count]);
  return count > shown;
}
