// A plain static host for dist/, under a sub-path and with no special headers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));

const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves the site at `/games/NAME/` for any name, so that one host can hold several copies.
 * A test may set `host.alter = (file, bytes) => bytes` to change what is served; `null` is "not found".
 * It may set `host.locate = (file) => name` to serve another of the files in dist/.
 */
export async function serve() {
  const host = { alter: (_file, bytes) => bytes, locate: (file) => file, requests: [] };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.match(/^\/games\/\w+\/(.*)$/)?.[1];
    const file = path === "" ? "index.html" : path;
    host.requests.push(file);
    const stored = file && (await readFile(join(DIST, host.locate(file))).catch(() => null));
    const bytes = stored && (await host.alter(file, stored));
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" }).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}/games/reversi/`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
