// What the page tests ask of a browser: which words are found, and which are underlined.
import { annotate, html, TIMEOUT } from "./browser.js";

/** Runs in the page. The underlined words of a window's document in order, whichever way they are marked. */
function underlinedIn(view = window) {
  const ranges = [...view.CSS.highlights]
    .filter(([name]) => name !== "chronogloss-current")
    .flatMap(([, highlight]) => [...highlight])
    .filter((range) => range.startContainer.isConnected)
    .map(({ startContainer, startOffset, endContainer, endOffset }) => {
      const range = new view.Range();
      range.setStart(startContainer, Math.min(startOffset, startContainer.length));
      range.setEnd(endContainer, Math.min(endOffset, endContainer.length));
      return range;
    });
  const isOneTree = new Set(ranges.map((range) => range.startContainer.getRootNode())).size === 1;
  ranges.sort((a, b) => (isOneTree ? a.compareBoundaryPoints(Range.START_TO_START, b) : `${a}`.localeCompare(b)));
  const wrapped = [...view.document.querySelectorAll("[data-chronogloss-mark]")];
  return [...ranges.map(String), ...wrapped.map((mark) => mark.textContent)];
}

/** Runs in the page. The mentions that the reader can see, and how many of them have no highlight. */
function coverageIn(widget = window.widget, view = window) {
  const painted = [...view.CSS.highlights.values()].flatMap((highlight) => [...highlight]);
  const seen = widget.mentions().filter(({ range }) => {
    const { left, top, width, height } = range.getClientRects()[0] ?? new DOMRect(-1, -1);
    const [x, y] = [left + width / 2, top + height / 2];
    const { parentElement } = range.startContainer;
    const box = getComputedStyle(parentElement).display === "contents" ? parentElement.parentElement : parentElement;
    return [box, parentElement].includes(view.document.elementFromPoint(x, y));
  });
  const isPainted = ({ range }) =>
    painted.some((it) => it.startContainer === range.startContainer && it.startOffset === range.startOffset);
  return { seen: seen.length, bare: seen.filter((mention) => !isPainted(mention)).length, painted: painted.length };
}

/** Opens `body` with the widget's script loaded, and with `underlined()` and `coverage()` defined in the page. */
export async function openPage(site, t, body, { head, script, ...tab } = {}) {
  const page = await site.open(t, html(body, { head, script }), tab);
  await page.evaluate(`window.underlined = ${underlinedIn}; window.coverage = ${coverageIn}; undefined`);
  return page;
}

/** The same, annotated with `options`. The timeline is off unless they ask for it. */
export async function openAnnotated(site, t, body, options = {}, tab = {}) {
  const page = await openPage(site, t, body, tab);
  await annotate(page, { timeline: "off", ...options });
  return page;
}

export { mentionIds as found } from "./browser.js";

/** Every underline now, in order. The `underlined` of browser.js waits for one, and drops repeats. */
export const underlined = (page) => page.evaluate(() => window.underlined());

/** Waits until `read`, run in the page, gives `expected`. If it never does, the error says what it gave. */
export async function eventuallyGives(page, read, expected) {
  const deadline = Date.now() + TIMEOUT;
  let actual;
  do {
    actual = JSON.stringify(await page.evaluate(read));
    if (actual === JSON.stringify(expected)) return;
    await new Promise((done) => setTimeout(done, 50));
  } while (Date.now() < deadline);
  throw new Error(`Expected ${JSON.stringify(expected)}, but the page still gives ${actual}`);
}

export const eventuallyUnderlined = (page, expected) => eventuallyGives(page, () => window.underlined(), expected);

/** Waits until some mentions are in sight, and all of those are underlined. */
export const eventuallyCovered = (page) =>
  eventuallyGives(page, () => [window.coverage().seen > 0, window.coverage().bare], [true, 0]);

/** Rests the mouse on the middle of a mention, and returns the name of the card that opens. */
export async function hover(page, index = 0) {
  await page.mouse.move(...(await pointOf(page, index)), { steps: 3 });
  const card = await page.waitForSelector("[data-chronogloss] >>> [role=dialog]", { visible: true });
  return card.evaluate((element) => element.textContent);
}

export function pointOf(page, index = 0) {
  return page.evaluate((at) => {
    const { left, top, width, height } = window.widget.mentions()[at].range.getClientRects()[0];
    return [left + width / 2, top + height / 2];
  }, index);
}

/** `count` paragraphs that each name Lenin once. */
export const paragraphs = (count) =>
  Array.from({ length: count }, (_, index) => `<p>In part ${index}, Lenin wrote to his friends again.</p>`).join("");
