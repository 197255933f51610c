//! Making and undoing the buttons of one text node.

use js_sys::JsString;
use web_sys::{Document, Element, Node};

use crate::text::Span;
use crate::view::Spot;
use crate::web::page::dom::{self, any};
use crate::web::page::roles::CONTROLS;

pub const WRAPPER: &str = "chronogloss-text";

/// A property of a wrapper that some widget is looking after. A copy of one lacks it.
const IS_LIVE: &str = "chronogloss";

/// The part of a mark that lies in one text node.
#[derive(PartialEq)]
pub struct Part {
    /// Offsets in the node.
    pub span: Span,
    pub kind: &'static str,
    /// A mark that crosses markup has several parts, and only the first is a button.
    pub is_first: bool,
    /// The whole mark's words, on the first of several parts.
    pub label: Option<String>,
}

/// The element that holds a marked text node's text, and its buttons.
pub struct Wrapper {
    pub original: Node,
    pub text: JsString,
    pub element: Element,
    pub parts: Vec<Part>,
    /// Each part's element, and the mark that it belongs to.
    pub marks: Vec<(Node, Spot)>,
    /// The text nodes in the wrapper, each with the offset at which it starts.
    pub fragments: Vec<(Node, u32)>,
    /// An empty text node, whose loss shows that `normalize()` is what removed the original.
    canary: Node,
    pub is_wanted: bool,
}

impl Wrapper {
    pub fn new(original: &Node, parts: Vec<Part>) -> Option<Self> {
        let document = original.owner_document()?;
        let parent = original.parent_node()?;
        let mut wrapper = Self {
            original: original.clone(),
            text: any(original).text(),
            element: document.create_element(WRAPPER).ok()?,
            parts: Vec::new(),
            marks: Vec::new(),
            fragments: Vec::new(),
            canary: document.create_text_node("").into(),
            is_wanted: true,
        };
        // A button inside a link would take the link's click and its place in the tab order.
        let in_control = dom::is_within(original, CONTROLS);
        let holder: Node = wrapper.element.clone().into();
        let mut done = 0;
        for part in &parts {
            let mark = mark_element(&document, part, part.is_first && !in_control)?;
            wrapper.add_text(&holder, done, part.span.start);
            wrapper.add_text(&mark, part.span.start, part.span.end);
            holder.append_child(&mark).ok()?;
            wrapper.marks.push((mark, Spot { run: 0, span: part.span }));
            done = part.span.end;
        }
        wrapper.add_text(&holder, done, wrapper.text.length());
        holder.append_child(&wrapper.canary).ok()?;
        dom::set(&holder, IS_LIVE, &true.into());
        parent.insert_before(&holder, original.next_sibling().as_ref()).ok()?;
        original.set_node_value(Some(""));
        Some(Self { parts, ..wrapper })
    }

    fn add_text(&mut self, parent: &Node, start: u32, end: u32) {
        if start < end {
            // It stays a JavaScript string, because a lone surrogate would not survive the trip.
            dom::call(parent, "append", &[&self.text.slice(start, end)]);
            self.fragments.extend(parent.last_child().map(|node| (node, start)));
        }
    }

    /// Puts the text back, with whatever the page has done to it meanwhile.
    pub fn undo(&self) {
        if any(&self.original).text().length() == 0 {
            dom::set(&self.original, "data", &any(&self.element).text());
        }
        let was_normalised = self.canary.parent_node().is_none();
        if was_normalised && self.original.parent_node().is_none() {
            dom::call(&self.element, "before", &[&self.original]);
        }
        self.element.remove();
    }
}

/// Turns wrappers that the page has copied, by `cloneNode` or `innerHTML`, back into text.
pub fn unwrap_copies(within: &Element) {
    let Ok(wrappers) = within.query_selector_all(WRAPPER) else { return };
    for wrapper in (0..wrappers.length()).filter_map(|index| wrappers.get(index)) {
        if dom::get(&wrapper, IS_LIVE).is_undefined() {
            dom::call(&wrapper, "replaceWith", &[&any(&wrapper).text()]);
        }
    }
}

fn mark_element(document: &Document, part: &Part, is_button: bool) -> Option<Node> {
    let element = document.create_element(if is_button { "button" } else { "span" }).ok()?;
    element.set_attribute("data-chronogloss-mark", part.kind).ok()?;
    if is_button {
        element.set_attribute("type", "button").ok()?;
        element.set_attribute("aria-haspopup", "dialog").ok()?;
        if let Some(label) = &part.label {
            element.set_attribute("aria-label", label).ok()?;
        }
    }
    Some(element.into())
}
