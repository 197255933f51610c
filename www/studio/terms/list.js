// The list of terms on the first step.
import { addTerm, editTerm, removeTerm } from "../review/terms-pane.js";
import { button, byId, count, el, fieldById } from "../ui/dom.js";
import { pagedList } from "../ui/paged-list.js";
import { watch } from "../ui/steps.js";
import { facts, search, termName } from "../ui/term.js";
import { allEntries, baseEntries } from "../work/derived.js";
import { work } from "../work/history.js";
import { hasTerms, haveSameTerms } from "../work/model.js";

/** @typedef {import("../work/model.js").Entry} Entry */

const PAGE_ROWS = 25;

export function startList() {
  /** @type {Map<string, Entry>} */
  let base = new Map();
  const show = pagedList(byId("term-list"), PAGE_ROWS, (/** @type {Entry} */ entry) => drawTerm(entry, base.get(entry.id)));
  const query = fieldById("terms-search");

  /** @param {number} [reveal] */
  async function draw(reveal) {
    const drawn = work;
    const [entries, beneath] = await Promise.all([allEntries(drawn), baseEntries(drawn)]);
    if (!haveSameTerms(drawn, work)) return;
    base = beneath;
    const found = search(entries.values(), query.value);
    byId("terms-title").textContent = count(entries.size, "term");
    byId("terms-note").textContent = query.value.trim() ? `${count(found.length, "term")} found.` : "";
    show(found, reveal);
  }

  query.addEventListener("input", () => draw(0));
  byId("type-term").addEventListener("click", () => addTerm(""));
  watch(
    "terms",
    ({ pack, builtin, sheets, candidates }) => [pack, builtin, sheets, candidates],
    () => {
      byId("terms").hidden = byId("terms-next").hidden = !hasTerms(work);
      byId("terms-layout").classList.toggle(
        "started",
        hasTerms(work) || work.sheets.length + work.candidates.length > 0,
      );
      return draw();
    },
  );
}

/**
 * @param {Entry} entry
 * @param {Entry} [builtin] the built-in entry with its id
 */
function drawTerm(entry, builtin) {
  const about = entry.name;
  const origin = builtin && (builtin === entry ? "Built in" : "Built in, edited");
  return el(
    "li",
    {},
    el("div", {}, termName(entry.name), facts(entry, origin)),
    el(
      "div",
      { class: "row" },
      button("Edit", () => editTerm(entry.id), { about }),
      builtin !== entry && button(builtin ? "Restore" : "Remove", () => removeTerm(entry), { about, look: "plain" }),
    ),
    el("p", { class: entry.summary ? "summary" : "summary missing" }, entry.summary || "No description yet"),
  );
}
