// The third step: keeps the preview, the list of marks and the editor in step with the work.
import { call } from "../authoring.js";
import { byId, el, fieldById } from "../ui/dom.js";
import { messageOf } from "../ui/messages.js";
import { oneAtATime } from "../ui/one-at-a-time.js";
import { watch } from "../ui/steps.js";
import { allEntries, documentOf, packsOf } from "../work/derived.js";
import { work } from "../work/history.js";
import { hasLesson } from "../work/model.js";
import { showUse } from "./editor.js";
import { chooseMarkAt, showMarkList, startMarks } from "./marks.js";
import { showPane } from "./pane.js";
import { onMarkChosen, showCard, showLesson, showMarks } from "./preview.js";
import { editedId, onEdit, startTermsPane } from "./terms-pane.js";

/** The terms that stand in for a lesson until there is one. */
const STAND_INS = 20;
/** A title is looked for among this many opening lines. */
const TITLE_LINES = 5;
/** Typing pauses for this long before the preview is read again. */
const PAUSE_MS = 200;

export function startReview() {
  // A request that comes during a drawing starts another, so the preview stays busy until the last is done.
  let requests = 0;
  const refresh = oneAtATime(async () => {
    const answered = requests;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const drawn = work;
    const problem = await draw(drawn).then(
      () => "",
      (error) => `The preview is not up to date. ${messageOf(error)}`,
    );
    byId("preview-problem").textContent = problem;
    if (answered === requests && isCurrent(drawn)) byId("step-review").ariaBusy = null;
  });
  function update() {
    requests++;
    byId("step-review").ariaBusy = "true";
    return refresh();
  }
  startMarks();
  startTermsPane();
  onEdit(update);
  onMarkChosen(chooseMarkAt);
  byId("inspect").addEventListener("change", () => showPane(fieldById("inspect-marks").checked ? "marks" : "terms"));
  watch("review", partsShown, update);
}

/** @param {import("../work/model.js").Work} current */
const partsShown = ({ pack, builtin, lesson, options }) => [pack, builtin, lesson, options.timeline];

/** @param {import("../work/model.js").Work} drawn */
const isCurrent = (drawn) => partsShown(drawn).every((part, index) => part === partsShown(work)[index]);

/** @param {import("../work/model.js").Work} drawn */
async function draw(drawn) {
  const entries = await allEntries(drawn);
  const text = await showLesson(hasLesson(drawn) ? titled(await documentOf(drawn.lesson)) : standIn(entries));
  const packs = await packsOf(drawn);
  const [found] = await Promise.all([
    call("explain", packs, text),
    showMarks({ packs, notes: true, timeline: drawn.options.timeline ? "dock" : "off" }),
  ]);
  showMarkList({ text, mentions: found.mentions, entries });

  const [uses, tellings] = [found.mentions, found.events].map((all) => all.filter(({ id }) => id === editedId()));
  showUse(hasLesson(drawn) ? Math.max(uses.length, tellings.length) : undefined);
  if (uses.length > 0 && !byId("terms-pane").hidden) await showCard(uses[0]);
}

/**
 * Heads the lesson as the export will: with its opening heading, or the line that is its title, or else a new one.
 * @param {{ title: string, html: string, lang: string }} document
 */
function titled({ title, html, lang }) {
  const page = el("div");
  page.innerHTML = html;
  const opening = [...page.children].slice(0, TITLE_LINES);
  if (opening[0]?.matches("h1") || !title) return { html, lang };
  opening.find((line) => line.textContent?.trim() === title)?.remove();
  page.prepend(el("h1", {}, title));
  return { html: page.innerHTML, lang };
}

/** @param {Map<string, import("../work/model.js").Entry>} entries */
function standIn(entries) {
  const edited = entries.get(editedId() ?? "");
  const names = (edited ? [edited] : [...entries.values()].slice(0, STAND_INS)).map(({ name }) => el("li", {}, name));
  const page = el(
    "div",
    {},
    el("h1", {}, "Your lesson will appear here"),
    el("p", {}, `Add it in the second step.${names.length > 0 ? " Until then, you can try your cards here:" : ""}`),
    names.length > 0 && el("ul", {}, ...names),
  );
  return { html: page.innerHTML, lang: "en" };
}
