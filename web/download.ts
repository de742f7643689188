/** A file that has not come by then is taken to hang. */
const PATIENCE_MS = 10_000;

export class NotLoaded extends Error {
  override readonly message = "a part of the page could not be loaded. Check your connection, and reload";
}

/** Waits for a part of the program that is no part of the first load. Throws `NotLoaded` if it fails or hangs. */
export function download<Value>(part: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new NotLoaded());
    setTimeout(fail, PATIENCE_MS);
    part.then(resolve, fail);
  });
}
