//! Scrolling to a stretch of text. `scrollIntoView` takes only whole elements, and a paragraph
//! may be taller than the screen.

use wasm_bindgen::prelude::*;
use web_sys::{Node, Range, Window};

use super::dom::{self, Bounds};

/// Gliding further than this many screens is slow and dizzying, so the page jumps instead.
const LONGEST_GLIDE: f64 = 3.0;

/// Brings the range to the middle of each scroller around it, innermost first, then of the
/// window, then of any same-origin windows around that.
pub fn reveal(window: &Window, range: &Range) {
    let Ok(mut node) = range.start_container() else { return };
    if let Some(parent) = node.parent_element() {
        wake(&parent);
    }
    let mut window = window.clone();
    let mut frames: Vec<Node> = Vec::new();
    if !measure(range, &frames).is_rendered() {
        return;
    }
    loop {
        let target = || measure(range, &frames);
        let body = window.document().and_then(|document| document.body()).map(Node::from);
        for element in dom::lineage(&node).skip(1) {
            scroll_element(&element, body.as_ref(), &target);
        }
        let frame = window.frame_element().ok().flatten();
        let screen = Bounds::of_window(&window);
        let is_near = (target().middle() - screen.middle()).abs() < screen.bottom * LONGEST_GLIDE;
        // Each outer scroll is worked out from where the inner ones ended, so only the last glides.
        let glides = frame.is_none() && is_near && !prefers_stillness(&window);
        centre(&window, screen, target(), glides);

        let Some(frame) = frame else { return };
        let Some(outer) = frame.owner_document().and_then(|it| it.default_view()) else { return };
        (node, window) = (frame.into(), outer);
        frames.push(node.clone());
    }
}

/// A section that the browser has skipped has no true size, and only `scrollIntoView` gives it one.
fn wake(element: &JsValue) {
    let if_skipped_too = dom::object(&[("contentVisibilityAuto", &JsValue::TRUE)]);
    if dom::call(element, "checkVisibility", &[&if_skipped_too]) == JsValue::FALSE {
        let options = dom::object(&[("block", &"center".into()), ("behavior", &"instant".into())]);
        dom::call(element, "scrollIntoView", &[&options]);
    }
}

fn scroll_element(element: &Node, body: Option<&Node>, target: &dyn Fn() -> Bounds) {
    let overflow = dom::style_of(element).overflow().read();
    let is_outermost = body.is_some_and(|body| body.parent_node().as_ref() == Some(element));
    if overflow == "visible" || is_outermost {
        return;
    }
    let (bounds, target) = (Bounds::of_element(element), target());
    // A reader cannot scroll hidden overflow back, so it moves only if the text is out of sight.
    if overflow != "hidden" || !bounds.meets(target) {
        centre(element, bounds, target, false);
    }
}

/// The range's first line, in the coordinates of the window around the last of `frames`.
fn measure(range: &Range, frames: &[Node]) -> Bounds {
    let line = range.get_client_rects().and_then(|lines| lines.get(0));
    let line = Bounds::of(&line.unwrap_or_else(|| range.get_bounding_client_rect()));
    frames.iter().fold(line, |line, frame| {
        let Bounds { left, top, .. } = Bounds::of_element(frame);
        Bounds { left: line.left + left, right: line.right + left, top: line.top + top, bottom: line.bottom + top }
    })
}

fn centre(scroller: &JsValue, view: Bounds, target: Bounds, glides: bool) {
    let fits_across = view.left <= target.left && target.right <= view.right;
    let across = (target.left + target.right - view.left - view.right) / 2.0;
    let options = dom::object(&[
        ("top", &(target.middle() - view.middle()).into()),
        ("left", &if fits_across { 0.0 } else { across }.into()),
        ("behavior", &if glides { "smooth" } else { "instant" }.into()),
    ]);
    dom::call(scroller, "scrollBy", &[&options]);
}

fn prefers_stillness(window: &Window) -> bool {
    let query = window.match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
