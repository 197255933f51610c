// Builds pkg/. Usage: node scripts/build.js [--dev | --names] [--only reader|studio] [--out FOLDER]
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { bundle, packedLiteral } from "./build/bundle.js";
import { dictionaryCredit, dictionaryText } from "./build/dictionary.js";
import { builtinPack, withoutSources } from "./build/pack.js";
import { hashOfSources, STAMP } from "./build/stamp.js";
import { splitStreams } from "./build/streams.js";
import { buildWasm } from "./build/wasm.js";
import { wordpressZip } from "./build/wordpress.js";
import { inProject, main } from "./project.js";
import { useToolchain } from "./toolchain.js";

/** @typedef {import("./build/wasm.js").Mode} Mode */

/**
 * @param {"reader" | "studio"} feature
 * @param {Mode} mode
 */
async function wasmModule(feature, mode) {
  const { bytes, glue } = await buildWasm(feature, mode);
  const packed = await packedLiteral(splitStreams(bytes), mode);
  return `export const packedWasm = ${packed}; export const createGlue = ${glue};`;
}

/**
 * @param {Record<string, unknown>} pack
 * @param {Mode} mode
 */
async function readerFiles(pack, mode) {
  const json = Buffer.from(JSON.stringify(withoutSources(pack)));
  const embedded = {
    wasm: await wasmModule("reader", mode),
    pack: `export const packedPack = ${await packedLiteral(json, mode)};`,
  };
  const types = readFileSync(inProject("www/shim/types.d.ts"), "utf8");
  const script = await bundle({ entry: "www/shim/script.js", format: "iife", minify: mode === "release", embedded });
  return {
    "chronogloss.js": script,
    "chronogloss-wordpress.zip": wordpressZip(script),
    "bookmarklet.js": await bookmarklet(),
    "index.js": await bundle({ entry: "www/shim/index.js", format: "esm", minify: mode === "release", embedded }),
    "index.cjs": readFileSync(inProject("www/shim/index.cjs"), "utf8"),
    "index.d.ts": types,
    "index.d.cts": types,
  };
}

/** One expression, whose value is the bookmarklet's function. It leaves no global behind. */
async function bookmarklet() {
  const code = await bundle({ entry: "www/bookmarklet/main.js", format: "iife", minify: true, globalName: "api" });
  return `(()=>{${code.trim()}return api.toggle})()\n`;
}

/** @param {Mode} mode */
async function studioFiles(mode) {
  const embedded = {
    wasm: await wasmModule("studio", mode),
    dictionary: `export const packedDictionary = ${await packedLiteral(Buffer.from(dictionaryText()), mode)};`,
  };
  return {
    "studio.js": await bundle({ entry: "www/shim/studio.js", format: "esm", minify: mode === "release", embedded }),
    "dictionary-credit.txt": dictionaryCredit(),
  };
}

await main(async () => {
  const { values } = parseArgs({
    options: {
      dev: { type: "boolean" },
      names: { type: "boolean" },
      only: { type: "string" },
      out: { type: "string" },
    },
  });
  const { only, out = inProject("pkg") } = values;
  const mode = values.dev ? "dev" : values.names ? "named" : "release";
  if (only && only !== "reader" && only !== "studio") throw new Error('--only takes "reader" or "studio".');

  useToolchain();
  const pack = builtinPack();
  const files = {
    [STAMP]: `${mode !== "release" || only ? "development build" : hashOfSources()}\n`,
    "builtin.json": `${JSON.stringify(pack)}\n`,
    ...(only === "studio" ? {} : await readerFiles(pack, mode)),
    ...(only === "reader" ? {} : await studioFiles(mode)),
  };
  mkdirSync(out, { recursive: true });
  for (const [name, data] of Object.entries(files)) writeFileSync(join(out, name), data);
  console.error(`Built ${resolve(out)}`);
});
