//! Marks as CSS Custom Highlights, which leave the page's nodes as they are.
//!
//! Highlights are named for their kind, so the widgets on a page share them, and each takes out
//! only its own ranges.

use wasm_bindgen::prelude::*;
use web_sys::Window;

use super::dom;
use super::layout::Layout;
use super::run::Extent;
use super::style_sheet::StyleSheet;
use crate::view::Spot;
use crate::view::density::Mark;

/// One range in a highlight, for as long as this lives.
pub struct Painted {
    registry: JsValue,
    name: JsValue,
    highlight: JsValue,
    range: JsValue,
    extent: Extent,
}

impl Drop for Painted {
    fn drop(&mut self) {
        dom::call(&self.highlight, "delete", &[&self.range]);
        if dom::get(&self.highlight, "size").is_falsy()
            && dom::call(&self.registry, "get", &[&self.name]) == self.highlight
        {
            dom::call(&self.registry, "delete", &[&self.name]);
        }
    }
}

pub struct Highlights {
    window: Window,
    registry: JsValue,
    /// In the page's order.
    painted: Vec<(Mark, Painted)>,
}

impl Highlights {
    pub fn new(window: &Window) -> Self {
        let registry = dom::get(&dom::get(window, "CSS"), "highlights");
        Self { window: window.clone(), registry, painted: Vec::new() }
    }

    pub fn are_supported(&self) -> bool {
        self.registry.is_truthy()
    }

    pub fn spots(&self) -> Vec<Spot> {
        self.painted.iter().map(|(mark, _)| mark.spot).collect()
    }

    pub fn retain(&mut self, keep: &dyn Fn(Spot) -> bool) {
        self.painted.retain(|(mark, _)| keep(mark.spot));
    }

    /// Drops the marks whose spots, after a walk, no longer mean the words that are painted.
    pub fn drop_misplaced(&mut self, layout: &Layout) {
        self.painted.retain(|(mark, painted)| layout.extent(mark.spot).as_ref() == Some(&painted.extent));
    }

    /// Paints exactly these marks, which are in the page's order. Those already painted are left
    /// be, because any change makes the browser check every range again.
    pub fn show(&mut self, marks: &[Mark], layout: &Layout, sheet: &StyleSheet) {
        let place = |mark: &Mark| (mark.spot.run, mark.spot.span.start);
        let mut old = std::mem::take(&mut self.painted).into_iter().peekable();
        for mark in marks {
            while old.next_if(|(old, _)| place(old) <= place(mark) && old != mark).is_some() {}
            let kept = old.next_if(|(old, _)| old == mark).map(|(_, painted)| painted);
            if let Some(painted) = kept.or_else(|| self.paint(mark.kind, mark.spot, layout, sheet)) {
                self.painted.push((*mark, painted));
            }
        }
    }

    pub fn paint(&self, kind: &str, spot: Spot, layout: &Layout, sheet: &StyleSheet) -> Option<Painted> {
        let extent = layout.extent(spot).filter(|_| self.are_supported())?;
        sheet.cover(&extent.start.0);
        let name = JsValue::from(["chronogloss-", kind].concat());
        let mut highlight = dom::call(&self.registry, "get", &[&name]);
        if highlight.is_undefined() {
            highlight = dom::construct(&self.window, "Highlight", &[]);
            dom::call(&self.registry, "set", &[&name, &highlight]);
        }
        let range = extent.to_static_range(&self.window);
        dom::call(&highlight, "add", &[&range]);
        Some(Painted { registry: self.registry.clone(), name, highlight, range, extent })
    }
}
