// Puts the built-in pack under the teacher's terms, or takes it away.
import { byId, count } from "../ui/dom.js";
import { attempt, tell } from "../ui/messages.js";
import { watch } from "../ui/steps.js";
import { builtinPack } from "../work/derived.js";
import { change, work } from "../work/history.js";
import { alignIds, overlay } from "../work/merge.js";
import { indexById } from "../work/model.js";
import { moveReferences } from "../work/references.js";

/** @typedef {import("../work/model.js").Pack} Pack */

export function startBuiltin() {
  const toggle = byId("use-builtin");
  toggle.addEventListener("click", () =>
    attempt("Loading the built-in terms…", async () => (work.builtin ? turnOff : turnOn)(await builtinPack())),
  );
  watch(
    "terms",
    ({ builtin }) => [builtin],
    () => (toggle.ariaPressed = String(work.builtin)),
  );
}

/** @param {Pack} builtin */
function turnOn(builtin) {
  const base = indexById(builtin.entries);
  const aligned = alignIds(work.pack, builtin.entries, new Set());
  const entries = aligned.entries.map((entry) => overlay(base.get(entry.id) ?? entry, entry));
  const shared = entries.filter(({ id }) => base.has(id)).length;
  change("using the built-in terms", { builtin: true, pack: { ...aligned, entries } });
  const yours = shared > 0 ? ` Your wording is used for ${count(shared, "term")} that you already had.` : "";
  tell(`Added ${count(base.size - shared, "built-in term")}.${yours}`);
}

/** @param {Pack} builtin */
function turnOff(builtin) {
  const own = new Set(work.pack.entries.map(({ id }) => id));
  const gone = builtin.entries.filter(({ id }) => !own.has(id)).map(({ id }) => `@${id}`);
  // A term that began as a built-in one may still use that pack's sets of words.
  const used = new Set(JSON.stringify(work.pack).match(/~[a-z0-9-]+/g));
  const sets = Object.entries(builtin.synonyms ?? {}).filter(([name]) => used.has(`~${name}`));
  const pack = { ...work.pack, synonyms: { ...Object.fromEntries(sets), ...work.pack.synonyms } };
  change("removing the built-in terms", {
    builtin: false,
    pack: moveReferences(pack, new Map(gone.map((id) => [id, null]))),
  });
  tell(`The built-in terms are off.${own.size > 0 ? " Your own, and any that you edited, are still here." : ""}`);
}
