/** Says how long work is going. It goes to standard error, so that a command's result can be piped. */
import { printable } from "./command.ts";

/** Work that ends sooner says nothing. */
const INTERVAL_MS = 1000;

export function announce(text: string): void {
  console.error(`${printable(text)}...`);
}

/** Gives a function to call at each step of the work. It announces a step at most once a second. */
export function trackProgress(
  describe: (step: number) => string,
  now: () => number = Date.now,
): (step: number) => void {
  let last = now();
  return (step) => {
    if (now() - last < INTERVAL_MS) return;
    announce(describe(step));
    last = now();
  };
}
