// The text that a reader of an HTML file sees. With no layout to ask, it goes by each element's usual style.
import { parse } from "parse5";

/** @typedef {import("parse5").DefaultTreeAdapterMap["node"]} Node */

const SKIPPED = new Set(
  `head script style template noscript iframe object svg math canvas video audio nav
   textarea select button label code pre kbd samp rt rp`.split(/\s+/),
);

const INLINE = new Set(
  `a abbr b bdi bdo big cite data del dfn em font i img ins mark nobr q ruby s small span strike strong
   time tt u var wbr`.split(/\s+/),
);

/** Set apart from the word before, so that a footnote mark doesn't spoil a name. */
const RAISED = new Set(["sup", "sub"]);

const PARAGRAPH_BREAK = "\n\n";

/** How much of a file is looked at to tell whether it is HTML. */
const SAMPLE = 4096;

/**
 * @param {string} path
 * @param {string} source
 */
export function looksLikeHtml(path, source) {
  const opensWithTag = /^\s*<(?:!doctype\s|!--|\?xml\s|[a-z][a-z\d]*(?:\s[^<>]*)?\/?>)/i;
  return /\.x?html?$/i.test(path) || opensWithTag.test(source.slice(0, SAMPLE));
}

/**
 * @param {string} source
 * @returns {{ text: string, lines: { offset: number, line: number }[] }} `lines` says where each piece came from
 */
export function htmlToText(source) {
  const document = parse(source, { sourceCodeLocationInfo: true });
  const lines = [];
  let text = "";
  /** The white space that is owed before the next words. */
  let gap = "";
  for (const item of walk(findMain(document) ?? document)) {
    if (typeof item === "string") {
      if (gap !== PARAGRAPH_BREAK) gap = item;
    } else if ("value" in item) {
      for (const [index, line] of item.value.split("\n").entries()) {
        const words = line.trim().replace(/[ \t\r\f]+/g, " ");
        if (index > 0 || /^\s/.test(line)) gap ||= " ";
        if (!words) continue;
        if (text) text += gap;
        lines.push({ offset: text.length, line: (item.sourceCodeLocation?.startLine ?? 1) + index });
        text += words;
        gap = /\s$/.test(line) ? " " : "";
      }
    }
  }
  return { text, lines };
}

/**
 * The visible nodes in order, with the white space that stands between them. A loop, since nesting can be deep.
 * @param {Node} root
 * @returns {Generator<Node | string>}
 */
function* walk(root) {
  /** @type {(Node | string)[]} */
  const stack = [root];
  for (let item = stack.pop(); item; item = stack.pop()) {
    yield item;
    if (typeof item === "string" || !("childNodes" in item)) continue;
    if (isSkipped(item)) {
      yield " ";
      continue;
    }
    const gap = gapAround(item);
    if (gap) stack.push(gap);
    for (let index = item.childNodes.length - 1; index >= 0; index--) stack.push(item.childNodes[index]);
    if (gap) yield gap;
  }
}

/** @param {Node & { childNodes: Node[] }} element */
function gapAround(element) {
  if (INLINE.has(element.nodeName)) return "";
  if (!RAISED.has(element.nodeName)) return PARAGRAPH_BREAK;
  const [first] = element.childNodes;
  const isOrdinal = first && "value" in first && /^(st|nd|rd|th)$/.test(first.value);
  return isOrdinal ? "" : " ";
}

/** @param {Node} document */
function findMain(document) {
  for (const node of walk(document)) {
    if (typeof node === "string" || isSkipped(node)) continue;
    if (node.nodeName === "main" || attribute(node, "role") === "main") return node;
  }
  return undefined;
}

/** @param {Node} node */
function isSkipped(node) {
  return (
    SKIPPED.has(node.nodeName) ||
    attribute(node, "hidden") !== undefined ||
    /(^|\s)nolink(\s|$)/.test(attribute(node, "class") ?? "") ||
    /(^|;)\s*display\s*:\s*none/i.test(attribute(node, "style") ?? "")
  );
}

/**
 * @param {Node} node
 * @param {string} name
 */
function attribute(node, name) {
  return "attrs" in node ? node.attrs.find((item) => item.name === name)?.value : undefined;
}
