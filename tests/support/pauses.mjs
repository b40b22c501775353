/** Runs in the page, and cuts short the pauses of play. The long timer that watches the engine is left alone. */
export function shortenPauses() {
  const setTimer = window.setTimeout;
  window.setTimeout = (run, delay, ...rest) => setTimer(run, delay < 5000 ? delay / 50 : delay, ...rest);
}
