// Carries an article from the bookmarklet to the reader page in an address's fragment. A browser sends no fragment
// to a server, and unlike `postMessage` it still arrives when the page's COOP header cuts off the opener.
import { unpack } from "../shim/unpack.js";

/**
 * @typedef {object} Article
 * @property {string} title
 * @property {string} [source] the page's address
 * @property {{ text: string, heading?: boolean }[]} blocks
 * @property {boolean} [shortened] the end was left off to fit
 */

/** Firefox refuses an address of more than 2^20 characters. */
const MAX_FRAGMENT = 1_000_000;

/** A fragment can come from anyone, and a small one can unpack to gigabytes. */
const MAX_UNPACKED = 20_000_000;

/** Blocks differ in length, so a cut aims a little under the limit, which spares further tries. */
const CUT_MARGIN = 0.95;

/** @param {Article} article */
export async function encodeArticle(article) {
  const json = new Blob([JSON.stringify(article)]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const fragment = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  const excess = Math.max(fragment.length / MAX_FRAGMENT, json.size / MAX_UNPACKED);
  if (excess <= 1) return fragment;
  if (article.blocks.length < 2) throw new Error("The text is too long.");
  const blocks = article.blocks.slice(0, Math.max(1, Math.floor((CUT_MARGIN * article.blocks.length) / excess)));
  return encodeArticle({ ...article, blocks, shortened: true });
}

/**
 * @param {string} fragment
 * @returns {Promise<Article>}
 */
export async function decodeArticle(fragment) {
  const article = JSON.parse(new TextDecoder().decode(await unpack(fragment, MAX_UNPACKED)));
  if (!article.blocks.every((/** @type {any} */ block) => typeof block.text === "string")) {
    throw new Error("It is not an article.");
  }
  return article;
}
