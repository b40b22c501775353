// Loads the page and its language, says so when it cannot run, and then installs the service worker.
// It talks to the Rust side through events on `window`: see services/lifecycle.rs.

import { removePlaceholder, showPlaceholder } from "./placeholder.js";

/**
 * The build fills in the placeholder's words in each language but English.
 * @type {Record<string, Record<string, string>>}
 */
const FIRST_WORDS = { $LANGUAGE: {} };
/** A slower language arrives after the page has started in English. */
const LANGUAGE_PATIENCE_MS = 5000;
/** A tab that is out of view paints nothing, and must load all the same. */
const PAINT_PATIENCE_MS = 500;
/** Caching the site waits until the board has been drawn. */
const CACHING_DELAY_MS = 400;
/** The smallest module with a reference type, which the program needs: it declares a function of one `externref`. */
const PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0]);

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const app = document.getElementById("app");

/** Takes the two preferences that matter before the program runs. It checks them, and sets the rest. */
function recallPreferences() {
  try {
    const chosen = new URLSearchParams(JSON.parse(localStorage["reversi.preferences"]).data);
    for (const name of ["language", "scheme"]) root.dataset[name] = chosen.get(name) ?? "auto";
  } catch {
    // There are none, or storage is blocked.
  }
}

function followScheme() {
  const { scheme } = root.dataset;
  const shade = scheme === "dark" || (scheme !== "light" && systemIsDark.matches) ? "dark" : "light";
  root.dataset.shade = shade;
  for (const tag of document.querySelectorAll("meta[name=theme-color]")) {
    tag.setAttribute("media", tag.getAttribute("data-shade") === shade ? "all" : "not all");
  }
}

/** The chosen language, or else the browser's first that we have. The program negotiates afresh once it runs. */
function guessLanguage() {
  const base = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();
  const wishes = [root.dataset.language ?? "auto", ...navigator.languages];
  return wishes.flatMap((wish) => ["en", ...Object.keys(FIRST_WORDS)].filter((code) => base(code) === base(wish)))[0] ?? "en";
}

/**
 * Puts a language's text in the document, for the program to start in and for `show`.
 * @param {string} language
 */
async function loadLanguage(language) {
  if (language === "en") return;
  const text = await Promise.race([fetchText(`${language}.ftl.zlib`).catch(() => undefined), delay(LANGUAGE_PATIENCE_MS)]);
  if (typeof text !== "string") return;
  root.lang = language;
  document.getElementById("words")?.replaceChildren(text);
}

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

/** @param {string} name */
async function fetchText(name) {
  const response = await fetch(beside(name));
  return response.ok ? new Response(response.body?.pipeThrough(new DecompressionStream("deflate"))).text() : undefined;
}

/** @param {"unsupported" | "outdated" | "load" | "crash"} fault */
function show(fault) {
  app?.remove();
  removePlaceholder();
  const entries = document.getElementById("words")?.textContent?.split("\n") ?? [];
  for (const element of document.querySelectorAll("[data-key]")) {
    const start = `${element.getAttribute("data-key")} = `;
    element.textContent = entries.find((entry) => entry.startsWith(start))?.slice(start.length) ?? element.textContent;
  }
  document.getElementById(`fault-${fault}`)?.removeAttribute("hidden");
}

/** The service worker's manifest has more than the host's, and the browser reads one only when its link changes. */
function rereadManifest() {
  const link = document.querySelector("link[rel=manifest]");
  link?.replaceWith(link.cloneNode());
}

/** Caches the site for offline play, and offers each new version once all of it has arrived. */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  workers.addEventListener("controllerchange", rereadManifest);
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

/** @type {Event & { prompt?: () => unknown } | undefined} */
let installPrompt;

/**
 * Keeps the browser's offer to install from showing until the player accepts the page's own.
 * @param {Event} offer
 */
function keepInstallPrompt(offer) {
  offer.preventDefault();
  root.dataset.installable = "";
  installPrompt = offer;
}

/** @param {number} milliseconds */
const delay = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

const firstPaint = () => new Promise((done) => new PerformanceObserver(done).observe({ type: "paint", buffered: true }));

/**
 * An old browser lacks reference types, or does not know the page's permission to compile WebAssembly. Either way it
 * refuses the probe too, which no connection can spoil.
 * @param {unknown} error
 */
async function faultBehind(error) {
  try {
    await WebAssembly.instantiate(PROBE);
  } catch {
    return "outdated";
  }
  return error instanceof WebAssembly.RuntimeError ? "crash" : "load";
}

async function start() {
  const code = guessLanguage();
  const hasFirstBoard = app && showPlaceholder(app, code, FIRST_WORDS[code]);
  // The first board goes first, so that it never shares a slow line with a program twenty times its size.
  if (hasFirstBoard) await Promise.race([firstPaint(), delay(PAINT_PATIENCE_MS)]);
  const language = loadLanguage(code);
  if (typeof WebAssembly !== "object") return language.then(() => show("unsupported"));
  try {
    const [page, program] = await Promise.all([import(beside("reversi-web.js")), fetch(beside("reversi-web_bg.wasm")), language]);
    await page.default({ module_or_path: program });
  } catch (error) {
    console.error(error);
    await language;
    return show(await faultBehind(error));
  }
  // Without a service worker, as in some private windows, the game still plays online.
  setTimeout(() => keepOffline().catch(() => {}), CACHING_DELAY_MS);
}

for (const button of document.querySelectorAll("[data-reload]")) {
  button.addEventListener("click", () => location.reload());
}
addEventListener("beforeinstallprompt", keepInstallPrompt);
addEventListener("reversi-install-accepted", () => installPrompt?.prompt?.());
addEventListener("appinstalled", () => {
  delete root.dataset.installable;
  // The system goes on sharing to the app, so the browser must not evict the service worker that answers.
  navigator.storage.persist();
});
addEventListener("reversi-crashed", () => show("crash"));
addEventListener("reversi-preferences-changed", followScheme);
systemIsDark.addEventListener("change", followScheme);
recallPreferences();
followScheme();
start();
