// The last step: the lesson in each format, and the terms as a pack or a spreadsheet.
import { call } from "./authoring.js";
import { isError, openProblems } from "./terms/mend.js";
import { byId, el, fieldById } from "./ui/dom.js";
import { download, fileName } from "./ui/files.js";
import { attempt, clearMessages, tell } from "./ui/messages.js";
import { watch } from "./ui/steps.js";
import { documentOf, finishedPack, packsOf } from "./work/derived.js";
import { change, work } from "./work/history.js";
import { hasLesson, hasTerms } from "./work/model.js";

export function startSharing() {
  for (const offer of byId("step-share").querySelectorAll("button[data-format]")) {
    offer.addEventListener("click", () => deliver(() => lessonFile(offer.getAttribute("data-format"))));
  }
  byId("download-pack").addEventListener("click", () => deliver(packFile));
  byId("download-sheet").addEventListener("click", () => deliver(sheetFile));

  const [density, timeline, notes] = ["density", "timeline", "notes"].map((name) => fieldById(`option-${name}`));
  byId("options").addEventListener("change", () => {
    const options = { density: /** @type {any} */ (density.value), timeline: timeline.checked, notes: notes.checked };
    change("what students see", { options });
  });
  watch(
    "share",
    (current) => [current],
    () => {
      density.value = work.options.density;
      timeline.checked = work.options.timeline;
      notes.checked = work.options.notes;
      byId("share-notes").replaceChildren(...whatIsMissing());
    },
  );
}

function whatIsMissing() {
  /** @type {[holds: boolean, words: string, href: string, link: string][]} */
  const checks = [
    [!hasLesson(work), "There is no lesson yet.", "#lesson", "Add your lesson"],
    [
      !hasTerms(work),
      "There are no terms yet, so the lesson will have a timeline but no cards.",
      "#terms",
      "Bring your terms",
    ],
    [
      work.sheets.flatMap(openProblems).some(isError),
      "Rows that still have a problem are left out.",
      "#terms",
      "Fix them",
    ],
    [
      work.candidates.length > 0,
      "Suggested terms are left out until you accept them.",
      "#terms",
      "See the suggestions",
    ],
  ];
  return checks
    .filter(([holds]) => holds)
    .map(([, words, href, label]) => el("li", {}, `${words} `, el("a", { href }, label)));
}

/** @param {() => Promise<{ name: string, type: string, bytes: string | Uint8Array, warnings?: string[] }>} make */
function deliver(make) {
  clearMessages();
  return attempt("Making the file…", async () => {
    const { name, type, bytes, warnings = [] } = await make();
    download(name, type, bytes);
    byId("share-notes").replaceChildren(...whatIsMissing(), ...warnings.map((warning) => el("li", {}, warning)));
    tell(`${name} is in your downloads.${warnings.length > 0 ? " See the note at the top of this page." : ""}`);
  });
}

/** @param {any} format */
async function lessonFile(format) {
  if (format !== "script" && !hasLesson(work))
    throw new Error("There is no lesson to put in the file. Add it under Lesson.");
  const { lesson, options } = work;
  const [document, packs] = await Promise.all([documentOf(lesson), packsOf(work)]);
  const timeline = options.timeline ? "dock" : "off";
  const chosen = { density: options.density, notes: options.notes, timeline, lang: document.lang || undefined };
  const file = await call("exportLesson", { document, packs, options: /** @type {any} */ (chosen) }, format);
  const howTo = `Upload ${file.name} beside your page, and add this line to it: <script src="${file.name}" defer></script>`;
  return format === "script" ? { ...file, warnings: [howTo, ...file.warnings] } : file;
}

async function fileStem() {
  return fileName(hasLesson(work) ? (await documentOf(work.lesson)).title : (work.pack.title ?? ""));
}

async function ownPack() {
  if (work.pack.entries.length + (work.pack.except?.length ?? 0) === 0) {
    throw new Error("You have no terms of your own to download yet. Add some under Terms.");
  }
  return finishedPack(work);
}

async function packFile() {
  const bytes = `${JSON.stringify(await ownPack(), null, 2)}\n`;
  return { name: `${await fileStem()}-pack.json`, type: "application/json", bytes };
}

async function sheetFile() {
  return { name: `${await fileStem()}-terms.csv`, type: "text/csv", bytes: await call("packToCsv", await ownPack()) };
}
