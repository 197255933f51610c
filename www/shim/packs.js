// Turns the `packs` option into an engine.
import { packedPack } from "embedded:pack";
import { failure, messageOf } from "./errors.js";
import { nextTask } from "./next-task.js";
import { runtime } from "./runtime.js";
import { unpack } from "./unpack.js";

const BUILTIN = "builtin";

/** @type {Promise<string> | undefined} */
let builtinJson;

/**
 * @param {readonly import("./types.js").PackSource[]} [sources]
 */
export async function openEngine(sources = [BUILTIN]) {
  const isShared = sources.length === 1 && sources[0] === BUILTIN;
  const [wasm, packs] = await Promise.all([runtime(), Promise.all(sources.map(readSource))]);
  const engine = await (isShared ? (wasm.builtin ??= index(wasm, packs)) : index(wasm, packs));
  return { wasm, engine, isShared };
}

/**
 * @param {import("./runtime.js").Runtime} wasm
 * @param {{ label: string, json: string }[]} packs
 */
async function index(wasm, packs) {
  const [texts, labels] = [packs.map(({ json }) => json), packs.map(({ label }) => label)];
  const loader = wasm.call(({ Loader }) => new Loader(texts, labels));
  try {
    for (;;) {
      const engine = wasm.call(() => loader.step());
      if (engine) return engine;
      // With no page, as in Node, there is nobody to keep waiting.
      if (globalThis.document) await nextTask();
    }
  } finally {
    wasm.call(() => loader.free());
  }
}

/**
 * @param {import("./types.js").PackSource} source
 * @param {number} position
 * @returns {Promise<{ label: string, json: string }>}
 */
async function readSource(source, position) {
  if (source === BUILTIN) return { label: BUILTIN, json: await readBuiltin() };
  const remote = typeof source === "string" || source instanceof URL;
  const label = remote ? String(source) : `packs[${position}]`;
  const text = remote && (await download(label));
  try {
    return { label, json: JSON.stringify(text === false ? source : JSON.parse(text)) ?? "null" };
  } catch (error) {
    throw failure(`the pack ${label} is not valid JSON: ${messageOf(error)}`, error);
  }
}

const readBuiltin = () => (builtinJson ??= unpack(packedPack).then((bytes) => new TextDecoder().decode(bytes)));

/** @param {string} url */
async function download(url) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.text();
  } catch (error) {
    const cure = globalThis.document
      ? "Check the address. A pack on another site needs the header Access-Control-Allow-Origin."
      : "Give a whole http(s) address, or read the file and pass the parsed object.";
    throw failure(`the pack ${url} could not be fetched (${messageOf(error)}). ${cure}`, error);
  }
}
