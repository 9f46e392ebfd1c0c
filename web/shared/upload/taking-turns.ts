type Runner = <Result>(task: () => Promise<Result>) => Promise<Result>;

/** Runs at most `atOnce` tasks together, and the rest in the order that they came. */
export function takingTurns(atOnce: number): Runner {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async (task) => {
    if (running < atOnce) running++;
    else await new Promise<void>((start) => waiting.push(start));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}
