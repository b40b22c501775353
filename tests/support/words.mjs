// The page's catalogue, for tests that run in every language.

import { readFileSync, readdirSync } from "node:fs";

const TEXT = new URL("../../assets/text/", import.meta.url);
const PLACEHOLDER = /\{([\w-]+)\}/g;

export const LANGUAGES = readdirSync(TEXT);

export class Words {
  constructor(language) {
    const lines = readdirSync(new URL(language, TEXT)).flatMap((area) => readFileSync(new URL(`${language}/${area}`, TEXT), "utf8").split("\n"));
    this.entries = new Map(lines.map((line) => line.match(/^([\w.-]+) = (.*)/)?.slice(1)).filter(Boolean));
  }

  /** An entry, with each placeholder filled from `values`, or else with two figures. */
  text(key, values = {}) {
    return this.entries.get(key).replace(PLACEHOLDER, (_, name) => values[name] ?? "28");
  }

  /** Every entry whose key matches, filled. */
  all(keys, values) {
    return [...this.entries.keys()].filter((key) => keys.test(key)).map((key) => this.text(key, values));
  }
}
