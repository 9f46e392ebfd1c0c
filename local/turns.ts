export type InTurn = <Result>(operation: () => Promise<Result>) => Promise<Result>;

/** Answers a function that runs each operation after those given to it before have ended. */
export function takeTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (operation) => {
    const result = last.then(operation);
    last = result.catch(() => {});
    return result;
  };
}
