// Draws the PNG icons from assets/icons/icon.svg: `node tests/icons.mjs`.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { launch } from "./support/chromium.mjs";

const folder = new URL("../assets/icons/", import.meta.url);
const icon = await readFile(new URL("icon.svg", folder), "utf8");

/** For systems that cut their own shape: square, with the discs drawn in to the safe zone. */
const fullBleed = (scale) =>
  icon.replace(/ rx="\d+"/, "").replace('id="discs"', `transform="scale(${scale})" transform-origin="center"`);

const browser = await launch();
for (const [name, size, svg] of [
  ["icon-192.png", 192, icon],
  ["icon-512.png", 512, icon],
  ["maskable-512.png", 512, fullBleed(0.8)],
  ["apple-touch-icon.png", 180, fullBleed(1)],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Flat colours compress to a tenth of what gradients do.
  const flat = svg.replace("url(#cloth)", "#177650").replace("url(#white)", "#f8f6f0").replace("url(#black)", "#191c1f");
  await page.setContent(`<body style="margin: 0">${flat}`);
  await page.screenshot({ path: fileURLToPath(new URL(name, folder)), omitBackground: true });
}
await browser.close();
