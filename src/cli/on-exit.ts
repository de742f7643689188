/**
 * Takes the place of the `signal-exit` package in the command's bundle. That one listens for signals, which would
 * take Ctrl-C away from the search. Here a signal leads to an ordinary exit anyway.
 */
export function onExit(action: () => void): () => void {
  process.on("exit", action);
  return () => process.off("exit", action);
}
