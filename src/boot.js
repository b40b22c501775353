// Starts the page, says so when it cannot run, and then installs the service worker.
// It talks to the Rust side through events on `window`: see services/lifecycle.rs.

/** @param {"unsupported" | "load" | "crash"} fault */
function show(fault) {
  document.getElementById("app")?.remove();
  document.getElementById(`fault-${fault}`)?.removeAttribute("hidden");
}

/** Caches the site for offline play, and offers each new version once all of it has arrived. */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  const offer = () => {
    if (registration.waiting && registration.active) dispatchEvent(new Event("reversi-update-ready"));
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();

  addEventListener("reversi-update-accepted", () => {
    // Another tab may have accepted it already.
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take-over");
  });
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

async function start() {
  if (typeof WebAssembly !== "object") return show("unsupported");
  try {
    const page = await import(new URL("reversi-web.js", import.meta.url).href);
    await page.default();
  } catch (error) {
    console.error(error);
    return show(error instanceof WebAssembly.RuntimeError ? "crash" : "load");
  }
  // Without a service worker, as in some private windows, the game still plays online.
  keepOffline().catch(() => {});
}

for (const button of document.querySelectorAll("[data-reload]")) {
  button.addEventListener("click", () => location.reload());
}
addEventListener("reversi-crashed", () => show("crash"));
start();
