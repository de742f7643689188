/** A file that has not come by then is taken to hang. */
const PATIENCE_MS = 10_000;

export class NotLoaded {}

/** Waits for a part of the program. Throws `NotLoaded` if it fails to come, or hangs. */
export function download<Value>(part: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new NotLoaded());
    setTimeout(fail, PATIENCE_MS);
    part.then(resolve, fail);
  });
}
