import assert from "node:assert/strict";
import { test } from "node:test";
import { chronogloss, tempFolder } from "../support/programs.js";

const BOLD = "\x1b[1m";
const cwd = tempFolder({
  "essay.txt": "Lenin spoke.",
  "pack.json": JSON.stringify({ format: 1, entries: [{ id: "a", name: "A", kind: `${BOLD}thing` }] }),
  "broken.json": `${BOLD}thing`,
});

const COMMANDS = [
  "scan essay.txt --pack pack.json",
  "export essay.txt --pack pack.json",
  "import pack.json",
  "check pack.json",
  "check broken.json",
];

for (const line of COMMANDS) {
  test(`"${line}" quotes the file without its control characters`, () => {
    const { status, stderr } = chronogloss(line.split(" "), { cwd });
    assert.equal(status, 1);
    assert.match(stderr, /thing/);
    assert.doesNotMatch(stderr.replaceAll("\n", ""), /\p{Cc}/u);
  });
}
