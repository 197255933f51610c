// A long list, drawn a page at a time so that thousands of rows cost no more than a few.
import { button, el, redraw, setText } from "./dom.js";

/**
 * @template T
 * @param {HTMLElement} list the pager is put after it
 * @param {number} size
 * @param {(item: T, index: number) => Node} drawRow
 */
export function pagedList(list, size, drawRow) {
  /** @type {T[]} */
  let items = [];
  let page = 0;
  const previous = button("Previous", () => turn(-1));
  const next = button("Next", () => turn(1));
  const position = el("span", { class: "small", role: "status" });
  const pager = el("div", { class: "pager", hidden: true }, position, previous, next);
  list.after(pager);

  const lastPage = () => Math.max(0, Math.ceil(items.length / size) - 1);

  /** @param {number} by */
  function turn(by) {
    page = Math.max(0, page + by);
    draw();
    list.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    page = Math.min(page, lastPage());
    const first = page * size;
    const shown = items.slice(first, first + size);
    redraw(
      list,
      shown.map((item, index) => drawRow(item, first + index)),
    );
    pager.hidden = items.length <= size;
    const [from, to, all] = [first + 1, first + shown.length, items.length].map((it) => it.toLocaleString("en"));
    setText(position, `${from}–${to} of ${all}`);
    // A disabled button would drop the focus.
    previous.ariaDisabled = String(page === 0);
    next.ariaDisabled = String(page === lastPage());
  }

  /**
   * @param {T[]} given
   * @param {number} [reveal] the index of a row to turn to
   */
  return function show(given, reveal) {
    items = given;
    if (reveal !== undefined) page = Math.floor(reveal / size);
    draw();
  };
}
