// Prints the download size of the script, and fails past its limits. Usage: node scripts/size.js [FOLDER]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync, inflateSync } from "node:zlib";
import { inProject, main } from "./project.js";

/**
 * `target` is the goal, which is not met: docs/performance.md says why. `limit` is just above today's size, so
 * that it cannot grow unnoticed. Lower it with every saving.
 */
const SIZES_KB = { "with the pack": { target: 150, limit: 218 }, "code alone": { target: 111, limit: 160 } };

/** @param {string} script */
function withoutPack(script) {
  const literals = script.match(/(?<=")[\w+/]{1000,}=*(?=")/g) ?? [];
  const pack = literals.find((literal) => inflateSync(Buffer.from(literal, "base64")).toString("utf8", 0, 1) === "{");
  if (!pack) throw new Error("The script holds no pack.");
  return script.replace(pack, "");
}

await main(() => {
  const script = readFileSync(join(process.argv[2] ?? inProject("pkg"), "chronogloss.js"), "utf8");
  for (const [part, { target, limit }] of Object.entries(SIZES_KB)) {
    const size = gzipSync(part === "code alone" ? withoutPack(script) : script, { level: 9 }).length / 1000;
    console.log(`chronogloss.js gzipped, ${part}: ${size.toFixed(1)} KB (target ${target}, limit ${limit})`);
    if (size > limit) process.exitCode = 1;
  }
});
