import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where a program is, if it is on PATH. */
export const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)).find(existsSync);
