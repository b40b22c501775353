// A plain static host for dist/, under a sub-path and with no special headers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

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
 * A test may set `host.alter = (file, bytes) => bytes` to change what is served; `null` is "not found", and a
 * rejection drops the connection.
 * It may set `host.locate = (file) => name` to serve another of the files in dist/.
 * It may set `host.answer = (path, response) => boolean` to answer some requests itself, as an unusual host does.
 * It never serves the relays.txt in dist/, which names public relays: the list is `host.relays`, empty at first.
 * With `gzip`, it compresses what hosts usually do: every type that it knows but pictures.
 * With `folder`, it serves another build.
 */
export async function serve({ gzip, folder = DIST } = {}) {
  const host = { alter: (_file, bytes) => bytes, locate: (file) => file, answer: () => false, requests: [], relays: [] };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.match(/^\/games\/\w+\/(.*)$/)?.[1];
    if (host.answer(path, response)) return;
    const file = path === "" ? "index.html" : path;
    host.requests.push(file);
    const read = () => readFile(join(folder, host.locate(file))).catch(() => null);
    const stored = file && (/relays\.txt$/i.test(file) ? Buffer.from(host.relays.join("\n")) : await read());
    const bytes = stored && (await Promise.resolve(host.alter(file, stored)).catch(() => void response.destroy()));
    if (!bytes) return response.writeHead(404).end();
    const type = TYPES[extname(file)];
    response.setHeader("Content-Type", type ?? "application/octet-stream");
    if (gzip && type && type !== "image/png") response.setHeader("Content-Encoding", "gzip").end(gzipSync(bytes));
    else response.end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}/games/reversi/`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
