// Reads a teacher's document. docs/exporting.md says what is kept.
import { studio } from "./built.js";
import { toBytes } from "./call.js";

/**
 * @typedef {object} LessonDocument
 * @property {string} title
 * @property {string} lang a language tag, or empty where the file gives none
 * @property {string} html safe to put in a page: it runs nothing and fetches nothing
 * @property {string} text the words, with a blank line after each paragraph
 * @property {string[]} warnings what was left out, as sentences to show
 */

/**
 * Reads plain text, Markdown, HTML or a Word document, which it knows by its content.
 * @param {Uint8Array | ArrayBuffer | string} content
 * @param {string} [name] for errors, and the title of a document that has none
 * @returns {Promise<LessonDocument>}
 */
export async function readDocument(content, name = "") {
  const bytes = toBytes(content);
  const wasm = await studio();
  try {
    return JSON.parse(wasm.readDocument(bytes, name));
  } catch (/** @type {any} */ cause) {
    throw new Error(`${name || "The document"}: ${cause.message}`, { cause });
  }
}
