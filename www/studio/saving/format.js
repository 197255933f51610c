// The saved form of a teacher's work, in the browser and in a backup file.
//
// Every later release must open what this one writes. A new field needs only a default in EMPTY_WORK. Any other change
// needs a higher VERSION, a step here that upgrades the old form, and a new sample in tests/fixtures/studio/.
import { EMPTY_WORK, KINDS } from "../work/model.js";

/** @typedef {import("../work/model.js").Work} Work */

const VERSION_FIELD = "chronoglossStudio";
const VERSION = 1;
/** A backup opens with its version's field, which is looked for in this many bytes. */
const OPENING_BYTES = 80;

export class UnreadableWork extends Error {
  /** @param {"damaged" | "newer"} reason */
  constructor(reason) {
    super(
      reason === "newer"
        ? "It was saved by a newer version of the studio. Open it there."
        : "It is damaged, and the studio cannot read it.",
    );
    this.reason = reason;
  }
}

/** @param {Work} work */
export const writeWork = (work) => JSON.stringify({ [VERSION_FIELD]: VERSION, ...work });

/** @param {Uint8Array} bytes */
export const isBackup = (bytes) =>
  new RegExp(`^\\s*\\{\\s*"${VERSION_FIELD}"`).test(new TextDecoder().decode(bytes.subarray(0, OPENING_BYTES)));

/**
 * @param {unknown} text
 * @returns {Work}
 */
export function readWork(text) {
  let saved;
  try {
    saved = JSON.parse(String(text));
  } catch {
    throw new UnreadableWork("damaged");
  }
  const { [VERSION_FIELD]: version, ...parts } = saved ?? {};
  if (version > VERSION) throw new UnreadableWork("newer");
  const work = { ...EMPTY_WORK, ...parts, options: { ...EMPTY_WORK.options, ...parts.options } };
  if (version !== VERSION || !parts.pack || !isWork(work)) throw new UnreadableWork("damaged");
  return work;
}

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const text = (value) => typeof value === "string";
/** @type {Check} */
const flag = (value) => typeof value === "boolean";
/** @type {(check: Check) => Check} */
const maybe = (check) => (value) => value == null || check(value);
/** @type {(check: Check) => Check} */
const list = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const record = (fields) => (value) =>
  value != null && Object.entries(fields).every(([key, check]) => check(value[key]));
/** @type {Check} */
const kind = (value) => Object.hasOwn(KINDS, value);

const entry = record({
  id: text,
  name: text,
  kind,
  summary: maybe(text),
  date: maybe(text),
  aliases: maybe(list((alias) => text(alias) || text(alias?.name))),
  related: maybe(list(text)),
});

/** Checks what the page relies on. The engine checks the rest of the pack, and the page shows what it says. */
const isWork = record({
  pack: record({ entries: list(entry), except: maybe(list(text)) }),
  builtin: flag,
  sheets: list(
    record({
      name: text,
      problems: list(record({ message: text })),
      settled: list(text),
      table: maybe(list(list(text))),
    }),
  ),
  candidates: list(record({ id: text, name: text, kind, variants: list(text), sentences: list(record({ text })) })),
  lesson: record({
    title: text,
    source: text,
    opened: maybe(record({ name: text, lang: text, warnings: list(text) })),
  }),
  essay: text,
  options: record({ density: (value) => ["section", "paragraph", "all"].includes(value), timeline: flag, notes: flag }),
});
