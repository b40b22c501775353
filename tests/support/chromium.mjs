// Finds and starts Chromium. `cargo xtask` sets CHROMIUM; without it, the one on PATH or Playwright's own is used.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
};

export const launch = () => chromium.launch(LAUNCH);
