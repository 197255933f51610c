// Takes a page's text where the wasm, which reads pages far more carefully, is not allowed to run.

const NOT_ARTICLE = "nav, [role=navigation], footer, button, label, select, textarea, svg, iframe, noscript, .nolink";
const HEADINGS = "h1, h2, h3, h4, h5, h6";

/**
 * @param {Document} document
 * @returns {import("./handover.js").Article}
 */
export function articleOf(document) {
  /** @type {{ text: string, heading: boolean, onlyLinks: boolean }[]} */
  const blocks = [];
  let isInBlock = false;

  /** @param {Element} parent */
  function read(parent) {
    for (const node of parent.childNodes) {
      if (node instanceof Text) add(node.data, parent);
      if (!(node instanceof Element) || node.matches(NOT_ARTICLE)) continue;
      const { display, visibility } = getComputedStyle(node);
      if (display === "none" || visibility === "hidden") continue;
      const isBreak = node.matches("br") || !/^(inline|contents)/.test(display);
      if (isBreak) isInBlock = false;
      read(node);
      if (isBreak) isInBlock = false;
    }
  }

  /** @type {(text: string, parent: Element) => void} */
  function add(text, parent) {
    if (!isInBlock) blocks.push({ text: "", heading: Boolean(parent.closest(HEADINGS)), onlyLinks: true });
    isInBlock = true;
    const block = blocks[blocks.length - 1];
    block.text += text;
    if (text.trim() && (block.heading || !parent.closest("a[href]"))) block.onlyLinks = false;
  }

  read(mainContent(document));
  return {
    title: document.title,
    source: document.URL,
    // A block of nothing but links is a menu.
    blocks: blocks
      .filter(({ onlyLinks }) => !onlyLinks)
      .map(({ text, heading }) => ({ text: text.replace(/\s+/g, " ").trim(), heading })),
  };
}

/**
 * The smallest landmark that still holds most of the page's text. A teaser in an `article` does not.
 * @param {Document} document
 */
function mainContent({ body }) {
  const enough = body.innerText.length / 2;
  /** @type {NodeListOf<HTMLElement>} */
  const landmarks = body.querySelectorAll("main, [role=main], article");
  return Array.from(landmarks).findLast((landmark) => landmark.innerText.length > enough) ?? body;
}
