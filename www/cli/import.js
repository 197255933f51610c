// `chronogloss import`
import { importFile, packToCsv } from "../authoring/import.js";
import { warnOfProblem } from "./diagnostics.js";
import { nameOf, readBytes } from "./input.js";
import { UsageError } from "./usage-error.js";

export const summary = "Make a pack from a spreadsheet, a Moodle glossary or a TimelineJS timeline";

export const usage = `Usage: chronogloss import FILE [--csv]

${summary}.
FILE is CSV, TSV, .xlsx, Moodle's XML or JSON, whatever its name; - is standard input.
The pack is printed as JSON, and problems go to standard error. A row with an error is left out, and the status is 1.

  --csv  Print the pack as a spreadsheet, which can be edited and imported again`;

/** @type {import("./main.js").Command["options"]} */
export const options = { csv: { type: "boolean" } };

/**
 * @param {string[]} files
 * @param {{ csv?: boolean }} flags
 */
export async function run(files, flags) {
  if (files.length !== 1) throw new UsageError(`import takes one file, but was given ${files.length}.`);
  const name = nameOf(files[0]);
  const { pack, isValid, problems } = await importFile(await readBytes(files[0]), name);
  const isUsable = isValid && (pack.entries?.length > 0 || problems.length === 0);
  if (isUsable) process.stdout.write(flags.csv ? await packToCsv(pack) : `${JSON.stringify(pack, null, 2)}\n`);

  for (const problem of problems) warnOfProblem(problem, name);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (errors > 0) {
    const outcome = isUsable ? "The pack lacks the rows that have one." : "No pack was written.";
    throw new Error(`${name} has ${errors} ${errors === 1 ? "error" : "errors"}. ${outcome}`);
  }
}
