// The phrases that are left unmarked, so that a correction can be taken back long after Undo has forgotten it.
import { button, byId, count, el } from "../ui/dom.js";
import { pagedList } from "../ui/paged-list.js";
import { watch } from "../ui/steps.js";
import { change, work } from "../work/history.js";
import { withFields } from "../work/model.js";

const PAGE_ROWS = 20;

export function startCorrections() {
  const show = pagedList(byId("unmarked-list"), PAGE_ROWS, drawPhrase);
  watch(
    "review",
    ({ pack }) => [pack.except],
    () => {
      const phrases = work.pack.except ?? [];
      show(phrases);
      byId("unmarked").hidden = phrases.length === 0;
      byId("unmarked-title").textContent = `${count(phrases.length, "phrase")} left unmarked`;
    },
  );
}

/** @param {string} phrase */
function drawPhrase(phrase) {
  const allow = () => {
    const except = work.pack.except?.filter((other) => other !== phrase);
    change("marking a phrase again", { pack: withFields(work.pack, { except }) });
  };
  return el(
    "li",
    { class: "heading" },
    el("span", { class: "context" }, `“${phrase}”`),
    button("Mark again", allow, { about: phrase }),
  );
}
