// The download budgets. Each file is gzipped apart, at the default level, as a static host would.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DIST } from "../support/server.mjs";

const PAGE_BUDGET = 600_000;
const SITE_BUDGET = 6_000_000;

const site = readdirSync(DIST, { recursive: true }).filter((name) => statSync(join(DIST, name)).isFile());
const page = site.filter((name) => /^(index\.html|app-\w+[/\\][^/\\]+\.(js|css|wasm))$/.test(name));
const read = (name) => readFileSync(join(DIST, name));
const total = (names, size) => names.reduce((sum, name) => sum + size(read(name)), 0);

// Only a development build keeps the names of its functions.
const program = new WebAssembly.Module(read(page.find((name) => name.endsWith(".wasm"))));
const skip = WebAssembly.Module.customSections(program, "name").length > 0 && "the budgets are not for a --dev build";

test("the page is within its budget", { skip }, (t) => {
  const bytes = total(page, (file) => gzipSync(file).length);
  t.diagnostic(`The page: ${bytes} bytes gzipped, in ${page.length} files`);
  assert.ok(bytes < PAGE_BUDGET, `${bytes} bytes is over the budget of ${PAGE_BUDGET}`);
});

test("the whole site is within its budget", { skip }, (t) => {
  const bytes = total(site, (file) => file.length);
  t.diagnostic(`The site: ${bytes} bytes, or ${total(site, (file) => gzipSync(file).length)} gzipped`);
  assert.ok(bytes <= SITE_BUDGET, `${bytes} bytes is over the budget of ${SITE_BUDGET}`);
});
