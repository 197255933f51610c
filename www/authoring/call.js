// Hands packs and texts to the studio's build.
import { builtText, dictionary, studio } from "./built.js";

/**
 * A pack in the format of docs/pack-format.md.
 * @typedef {Record<string, any>} Pack
 */

/**
 * Calls an export that takes and returns JSON, and offers it the dictionary as a last argument.
 * @param {string} name
 * @param {unknown[]} values
 */
export async function call(name, ...values) {
  const [wasm, words] = await Promise.all([studio(), dictionary()]);
  return JSON.parse(wasm[name](...values.map(toJson), words));
}

/** @param {Uint8Array | ArrayBuffer | string} content */
export const toBytes = (content) =>
  typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(content);

/**
 * Half a surrogate pair would be written as an escape that Rust refuses. Its stand-in has the same length.
 * @param {unknown} value
 */
export function toJson(value) {
  return JSON.stringify(value ?? null, (_, item) =>
    typeof item === "string" ? item.replace(/\p{Cs}/gu, "\ufffd") : item,
  );
}

/**
 * Puts the built-in pack in the place of its name.
 * @param {readonly (Pack | "builtin")[]} packs
 * @returns {Promise<Pack[]>}
 */
export function withBuiltin(packs) {
  const builtin = async () => JSON.parse(await builtText("builtin.json"));
  return Promise.all(packs.map((pack) => (pack === "builtin" ? builtin() : pack)));
}
