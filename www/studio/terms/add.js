// Adds incoming terms to the work. Nothing of the teacher's is replaced until they have seen what would change.
import { ask } from "../ui/dialog.js";
import { count, el } from "../ui/dom.js";
import { dateInWords, termName } from "../ui/term.js";
import { baseEntries } from "../work/derived.js";
import { alignIds, compare, merge } from "../work/merge.js";
import { indexById, KINDS, nameOf, same } from "../work/model.js";

/** @typedef {import("../work/model.js").Pack} Pack */

/** Enough to judge by. The question gives the whole number. */
const MOST_SHOWN = 50;

/** @type {Record<string, [label: string, show: (value: any) => string | Promise<string>]>} */
const SHOWN_FIELDS = {
  name: ["Name", String],
  kind: ["Type", (/** @type {keyof KINDS} */ kind) => KINDS[kind]],
  date: ["Date", dateInWords],
  summary: ["Description", String],
  aliases: ["Other names", (aliases) => aliases.map(nameOf).join("; ")],
  link: ["Link", String],
  message: ["Note", String],
  words: ["Words", String],
};

/**
 * @param {Pick<import("../work/model.js").Work, "pack" | "builtin">} work
 * @param {Pack} incoming
 * @param {object} [how]
 * @param {boolean} [how.mayOverride] whether its ids were written to replace built-in ones
 * @param {string[]} [how.guessed] the ids whose type is only a guess, which never replaces one that is known
 * @returns {Promise<{ pack: Pack, report: string } | undefined>} nothing if the teacher cancels
 */
export async function withTerms(work, incoming, { mayOverride = false, guessed = [] } = {}) {
  const base = await baseEntries(work);
  const ownIds = new Set(work.pack.entries.map(({ id }) => id));
  const beneath = [...base.values()].filter(({ id }) => !ownIds.has(id));
  const known = { ...work.pack, entries: [...work.pack.entries, ...beneath] };
  const aligned = alignIds(incoming, known.entries, mayOverride ? base : new Set());
  const guesses = new Set(guessed);
  // `guessed` has the ids from before they were aligned.
  const theirs = withKnownKinds(aligned, known, (index) => guesses.has(incoming.entries[index].id));

  const { added, clashes } = compare(known, theirs);
  const winner = clashes.length === 0 ? "mine" : await askWhichWins(clashes);
  if (winner !== "mine" && winner !== "theirs") return undefined;

  const merged = merge(known, theirs, winner);
  // A built-in entry joins the teacher's pack only once it has been changed.
  const entries = merged.entries.filter((entry) => ownIds.has(entry.id) || !same(entry, base.get(entry.id)));
  const updated = winner === "theirs" ? clashes.length : 0;
  const kept = theirs.entries.length - added.length - updated;
  return { pack: { ...merged, entries }, report: reportOf({ added: added.length, updated, kept }) };
}

/**
 * @param {Pack} incoming with its ids aligned
 * @param {Pack} known
 * @param {(index: number) => boolean} isGuess whether that entry's kind is only a guess
 */
function withKnownKinds(incoming, known, isGuess) {
  const byId = indexById(known.entries);
  const entries = incoming.entries.map((entry, index) =>
    isGuess(index) ? { ...entry, kind: byId.get(entry.id)?.kind ?? entry.kind } : entry,
  );
  return { ...incoming, entries };
}

/** @param {{ added: number, updated: number, kept: number }} counts */
function reportOf({ added, updated, kept }) {
  const sentences = [
    `Added ${count(added, "term")}.`,
    updated > 0 && `Updated ${updated.toLocaleString("en")}.`,
    kept > 0 && `Kept ${kept.toLocaleString("en")} that you already had.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {import("../work/merge.js").Clash[]} clashes */
async function askWhichWins(clashes) {
  const rows = await Promise.all(clashes.slice(0, MOST_SHOWN).map(drawClash));
  const unseen = clashes.length - rows.length;
  const list = el(
    "ul",
    { class: "rows" },
    ...rows,
    unseen > 0 && el("li", {}, `And ${unseen.toLocaleString("en")} more.`),
  );
  return ask(
    `${count(clashes.length, "term")} that you already have would change`,
    [
      el("p", {}, "Any new terms are added whichever you choose, and you can undo this."),
      el("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "What would change" }, list),
    ],
    { mine: "Keep what I have", theirs: "Use the new wording" },
  );
}

/** @param {import("../work/merge.js").Clash} clash */
async function drawClash({ name, mine, theirs }) {
  const lines = [];
  for (const [key, [label, show]] of Object.entries(SHOWN_FIELDS)) {
    if (same(mine[key], theirs[key])) continue;
    const [yours, offered] = await Promise.all([mine, theirs].map((it) => (it[key] ? show(it[key]) : "(none)")));
    lines.push(el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, yours), el("td", {}, offered)));
  }
  const head = el("tr", {}, el("td"), el("th", { scope: "col" }, "Yours"), el("th", { scope: "col" }, "New"));
  const rest = el("p", { class: "small" }, "The rules for finding it, or the terms that it links to, differ.");
  return el("li", {}, termName(name), lines.length > 0 ? el("table", { class: "clash" }, head, ...lines) : rest);
}
