// Quotes a passage with some of its words picked out.
import { el } from "./dom.js";

const BLANK_LINE = /\n\s*\n/;

/**
 * The words of `span`, with up to `reach` letters of their paragraph on each side, cut between words.
 * @param {string} text
 * @param {import("chronogloss").Span} span
 * @param {number} reach
 * @param {"b" | "mark"} tag
 */
export function quote(text, { start, end }, reach, tag) {
  const before = text.slice(Math.max(0, start - reach), start).split(BLANK_LINE).at(-1) ?? "";
  const [after] = text.slice(end, end + reach).split(BLANK_LINE);
  return [
    before.length === reach ? before.replace(/^\S*\s+/, "…") : before,
    el(tag, {}, text.slice(start, end)),
    after.length === reach ? after.replace(/\s+\S*$/, "…") : after,
  ];
}
