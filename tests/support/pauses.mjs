/** Runs in the page, and cuts short the pauses of play. The long timer that watches the engine is left alone. */
export function shortenPauses() {
  const setTimer = window.setTimeout;
  window.setTimeout = (run, delay, ...rest) => setTimer(run, delay < 5000 ? delay / 50 : delay, ...rest);
}

/** Runs in the page, and lets it catch up: on a busy machine Yew spreads a render over several tasks. */
export async function finishRendering() {
  for (let task = 0; task < 4; task++) await new Promise((resolve) => setTimeout(resolve, 0));
}
