// Pictures of the built site.
//
//   node tests/screenshots.mjs                         remakes the README's pictures in docs/images/
//   node tests/screenshots.mjs FOLDER FRAGMENT [VIEW...] [--click=NAME...]
//
// The second form saves FOLDER/VIEW.png of that address, after pressing the named buttons or squares.
// A view is a size and a scheme, such as 390x844-dark; the default is a phone and a desktop, light and dark.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launch } from "./support/chromium.mjs";
import { serve } from "./support/server.mjs";

const MIDGAME = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7h6c5c6d8c8b6";
const USUAL_VIEWS = ["390x844-light", "390x844-dark", "1280x720-light", "1280x720-dark"];

const [host, browser] = await Promise.all([serve(), launch()]);

async function picture(fragment, view, { clicks = [], scale = 1, path } = {}) {
  const [width, height, colorScheme = "light"] = view.split(/[x-]/);
  const viewport = { width: Number(width), height: Number(height) };
  const page = await browser.newPage({ viewport, colorScheme, deviceScaleFactor: scale, serviceWorkers: "block" });
  page.on("pageerror", (error) => console.error(error));
  await page.goto(host.url + fragment);
  await page.getByRole("navigation").waitFor();
  for (const name of clicks) {
    await page.getByRole("button", { name }).or(page.locator(`[data-square="${name}"]`)).last().click();
    await page.waitForTimeout(1500);
  }
  const bytes = await page.screenshot({ path, animations: "disabled" });
  await page.close();
  return bytes;
}

/** A desktop and a phone, side by side. */
async function readmePicture() {
  const desktop = await picture(`#moves=${MIDGAME}&level=6`, "1280x720-light", { scale: 1.5 });
  const phone = await picture("#variant=anti-six&moves=c2b4d5e2e3c1b1e4d1d2f2e1&level=3", "390x844-dark", { scale: 1.5 });
  const image = (bytes, radius) =>
    `<img src="data:image/png;base64,${bytes.toString("base64")}" height="720"
      style="border-radius: ${radius}px; box-shadow: 0 24px 60px #0008, 0 0 0 1px #fff2">`;
  const page = await browser.newPage({ viewport: { width: 1780, height: 840 } });
  await page.setContent(`<body style="margin: 0; height: 100vh; display: flex; gap: 44px; align-items: center;
    justify-content: center; background: linear-gradient(140deg, #24553f, #0f271d)">${image(desktop, 16)}${image(phone, 30)}`);
  await page.screenshot({ path: fileURLToPath(new URL("../docs/images/play.jpg", import.meta.url)), quality: 90 });
}

try {
  const words = process.argv.slice(2);
  const clicks = words.filter((word) => word.startsWith("--click=")).map((word) => word.slice("--click=".length));
  const [folder, fragment = "", ...views] = words.filter((word) => !word.startsWith("--click="));
  if (!folder) await readmePicture();
  for (const view of folder ? (views.length ? views : USUAL_VIEWS) : []) {
    await picture(fragment, view, { clicks, path: join(folder, `${view}.png`) });
  }
} finally {
  await browser.close();
  host.close();
}
