// What is worked out from the work, and so is never saved.
import { call } from "../authoring.js";
import { indexById, KINDS } from "./model.js";

/**
 * @typedef {import("./model.js").Work} Work
 * @typedef {import("./model.js").Pack} Pack
 * @typedef {import("./model.js").Entry} Entry
 */

/**
 * Keeps the last result, unless it failed.
 * @template {unknown[]} Values
 * @template Result
 * @param {(...values: Values) => Promise<Result>} compute
 */
function remembered(compute) {
  /** @type {{ values: Values, result: Promise<Result> } | undefined} */
  let last;
  return (/** @type {Values} */ ...values) => {
    if (last?.values.every((value, index) => value === values[index])) return last.result;
    last = { values, result: compute(...values) };
    last.result.catch(() => (last = undefined));
    return last.result;
  };
}

/** @type {() => Promise<Pack>} */
export const builtinPack = remembered(async () => JSON.parse(await call("builtText", "builtin.json")));

/**
 * The packs under the teacher's own.
 * @param {Pick<Work, "builtin">} work
 * @returns {"builtin"[]}
 */
export const basePacks = ({ builtin }) => (builtin ? ["builtin"] : []);

/**
 * The entries of those packs, by id.
 * @param {Pick<Work, "builtin">} work
 * @returns {Promise<Map<string, Entry>>}
 */
export const baseEntries = async ({ builtin }) => indexById(builtin ? (await builtinPack()).entries : []);

/**
 * Every entry in use, by id, the teacher's own first and then the rest by kind.
 * @param {Work} work
 */
export async function allEntries(work) {
  const entries = indexById(work.pack.entries);
  const rest = [...(await baseEntries(work)).values()].filter(({ id }) => !entries.has(id));
  const restByKind = Object.keys(KINDS).flatMap((kind) => rest.filter((entry) => entry.kind === kind));
  for (const entry of restByKind) entries.set(entry.id, entry);
  return entries;
}

const finish = remembered((/** @type {Pack} */ pack, /** @type {boolean} */ builtin) =>
  call("finishPack", pack, basePacks({ builtin })),
);

/**
 * The teacher's pack as it is shipped, with a rule for each term that has none.
 * @param {Work} work
 */
export const finishedPack = (work) => /** @type {Promise<Pack>} */ (finish(work.pack, work.builtin));

/** @param {Work} work */
export const packsOf = async (work) => [...basePacks(work), await finishedPack(work)];

const read = remembered((/** @type {string} */ source, /** @type {string} */ name) =>
  call("readDocument", source, name),
);

/**
 * Saved HTML is read again too, because a backup may come from anyone.
 * @param {import("./model.js").Lesson} lesson
 */
export async function documentOf({ title, source, opened }) {
  const document = await read(source, opened ? "Lesson.html" : "Lesson.md");
  return { ...document, title: title.trim() || document.title, lang: opened?.lang ?? "" };
}
