// Lessons and packs for the tests of exports.
import { readFileSync } from "node:fs";
import { inProject } from "../../scripts/project.js";
import { readDocument } from "../../www/authoring/document.js";
import { exportLesson } from "../../www/authoring/export.js";

const LESSON_PATH = inProject("tests/fixtures/lessons/power-struggle.md");

/** Everything that could end a script, a comment, an attribute or an XML text, or be taken for a pattern. */
export const AWKWARD = `</script><!--<script> & &amp; "'><img src=x onerror=alert(1)> ]]> $& \${x} \\ Жу 📚`;

/** Characters that XML forbids, a line end that JavaScript once did, and half an emoji. */
const UNPRINTABLE = "\u0000\u0001\u001b\ufffe\u2028\ud83d";

export const PACK = {
  format: 1,
  entries: [
    { id: "marat", kind: "person", name: "Jean-Paul Marat", date: "1743/1793", summary: "A radical journalist." },
    { id: "thermidor", kind: "event", name: "Thermidorian Reaction", date: "1794-07-27", summary: "The Terror ends." },
  ],
};

const AWKWARD_PACK = {
  format: 1,
  title: AWKWARD + UNPRINTABLE,
  entries: PACK.entries.map((entry) => ({
    ...entry,
    aliases: [entry.name],
    name: `${entry.id} ${AWKWARD}`,
    summary: AWKWARD + UNPRINTABLE,
    link: `https://example.org/"><b>`,
  })),
};

export const TEXT = "Jean-Paul Marat wrote his paper in 1790. The Thermidorian Reaction came later.";

const escaped = AWKWARD.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export const AWKWARD_LESSON = {
  document: { title: AWKWARD + UNPRINTABLE, html: `<p>${TEXT}</p><p>In 1795 ${escaped}</p>` },
  packs: [AWKWARD_PACK],
};

/** The fixture's lesson, with the built-in pack. */
export async function sampleLesson(options) {
  return { document: await readDocument(readFileSync(LESSON_PATH), LESSON_PATH), options };
}

export async function exportText(lesson, format) {
  return new TextDecoder().decode((await exportLesson(lesson, format)).bytes);
}
