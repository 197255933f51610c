//! The dock: the strip's frame and its buttons, the room kept for it, and the reader's choice of how much to see.

use wasm_bindgen::prelude::*;
use web_sys::Window;

use super::action::Action;
use super::el::{El, icon};
use super::host::HeldStyle;
use super::{Ui, number_of, text_of};
use crate::view::dock::{Choice, Form, Placement};
use crate::view::hover::Input;
use crate::view::strings::Word;
use crate::web::page::dom;

/// Fired on the document when a dock's height changes, so that the docks of several widgets stack.
pub const DOCKS_CHANGED: &str = "chronogloss-dock";
/// The property of a host that tells other widgets its dock's height.
const HEIGHT: &str = "chronoglossDock";
const STORAGE_KEY: &str = "chronogloss";

pub struct Dock {
    pub element: El,
    /// How much of the viewport's foot this dock and those under it cover.
    pub covered: i32,
    placement: Placement,
    choice: Choice,
    pub form: Form,
    height: i32,
    spacer: El,
    padding: Vec<HeldStyle>,
}

impl Dock {
    pub fn new(frame: &El, placement: Placement, window: &Window) -> Dock {
        let stored = dom::call(&dom::get(window, "localStorage"), "getItem", &[&STORAGE_KEY.into()]).as_string();
        Dock {
            element: frame.add("div.absent").attr("part", "dock"),
            covered: 0,
            placement,
            choice: Choice::at_start(stored.as_deref(), number_of(window, "innerHeight")),
            form: Form::Absent,
            height: 0,
            spacer: frame.add("div.spacer"),
            padding: Vec::new(),
        }
    }
}

impl Ui {
    pub(super) fn is_off(&self) -> bool {
        self.dock.choice == Choice::Off
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        self.close_panel();
        self.feed(Input::Dismiss);
        self.dock.choice = choice;
        self.shared.page.emphasise(None);
        self.shared.page.set_visible(!self.is_off());
        // Where storage is blocked, the choice lasts for this page.
        let (storage, value) = (dom::get(&self.shared.window, "localStorage"), choice.stored());
        dom::call(&storage, value.map_or("removeItem", |_| "setItem"), &[&STORAGE_KEY.into(), &value.into()]);
        self.draw_dock();
        if let Some(button) = self.dock.element.find(".tools > :last-child") {
            button.take_focus();
        }
    }

    pub(super) fn draw_dock(&mut self) {
        let focused = self.dock.element.contains(Some(&self.focused())).then(|| Action::of(&self.focused())).flatten();
        let form = Form::of(self.dock.placement, self.dock.choice, !self.items.is_empty(), self.has_marks);
        let (dock, is_fixed) = (self.dock.element.clone(), self.dock.placement != Placement::Element);
        self.dock.form = form;
        dock.clear();
        dock.set("class", form.class());
        dock.toggle("fixed", is_fixed);
        self.track.mount(&dock, form == Form::Strip, self.shared.setting.strings.get(Word::Timeline));

        let tools = dock.add("div.tools");
        let worded = |action: Action, icon: &str, word: Word| {
            let button = tools.button("tool", action, 0).attr("title", self.word(word)).icon(icon);
            button.say("span", self.word(word));
            button
        };
        if form == Form::Off {
            worded(Action::TurnOn, icon::BOOK, Word::TurnOn);
        } else if form != Form::Absent {
            worded(Action::OpenPanel, icon::BOOK, Word::Panel).set("aria-haspopup", "dialog");
        }
        if form == Form::Folded {
            worded(Action::TurnOn, icon::UP, Word::Timeline).state("aria-expanded", false);
        } else if form == Form::Strip && is_fixed {
            tools.icon_button(Action::Fold, icon::DOWN, self.word(Word::Fold)).state("aria-expanded", true);
        }
        self.fit_dock();
        let again =
            |(action, number)| dock.find_action(action, number).or_else(|| dock.find("button:not([tabindex^='-'])"));
        if let Some(button) = focused.and_then(again) {
            button.take_focus();
        }
    }

    /// Measures the dock, and fits the strip to it and the page around it.
    pub(super) fn fit_dock(&mut self) {
        self.draw_strip();
        let is_over_page = self.dock.placement != Placement::Element && self.dock.form != Form::OnFocus;
        let height = if is_over_page { self.dock.element.offset_height() } else { 0 };
        let has_changed = std::mem::replace(&mut self.dock.height, height) != height;
        if has_changed || height > 0 {
            dom::set(&self.host.element, HEIGHT, &height.into());
            self.stack_dock();
        }
        if has_changed {
            self.tell_other_docks();
        }
    }

    pub(super) fn tell_other_docks(&self) {
        let event = dom::construct(&self.shared.window, "Event", &[&DOCKS_CHANGED.into()]);
        dom::call(&self.html, "dispatchEvent", &[&event]);
    }

    /// Stands the dock on those of the widgets before it, and keeps the page's last lines clear of them all.
    pub(super) fn stack_dock(&mut self) {
        let earlier =
            std::iter::successors(self.host.element.previous_element_sibling(), |it| it.previous_element_sibling());
        let under: i32 = earlier.map(|host| number_of(&host, HEIGHT)).sum();
        self.dock.element.px("bottom", under);
        self.dock.covered = under + self.dock.height;
        self.dock.padding.clear();
        if self.dock.height == 0 {
            return self.dock.spacer.toggle("kept", false);
        }
        // In a transformed body, only the top layer is fixed to the viewport.
        if text_of(&dom::style_of(&self.body), "transform") != "none" {
            self.dock.element.clone().lift();
        }
        let scroller = self.scroller_under_dock();
        let body = dom::style_of(&self.body);
        let flows_down = body.display().read() == "block" || text_of(&body, "flexDirection") == "column";
        let has_spacer = scroller.is_none() && flows_down;
        self.dock.spacer.toggle("kept", has_spacer);
        self.dock.spacer.px("height", self.dock.height);
        let hold = |element: &JsValue, property: &str, pixels: i32, composite: &str| {
            HeldStyle::new(element, property, &(pixels.to_string() + "px"), composite)
        };
        if !has_spacer {
            self.dock.padding.push(hold(
                scroller.as_ref().unwrap_or(&self.body),
                "paddingBottom",
                self.dock.height,
                "add",
            ));
        }
        // So that a link which takes the focus scrolls clear of the dock.
        let scroller = scroller.as_ref().unwrap_or(&self.html);
        self.dock.padding.push(hold(scroller, "scrollPaddingBottom", self.dock.covered, "replace"));
    }

    /// On a page that does not scroll as a whole, the element that scrolls the text down to the viewport's foot.
    fn scroller_under_dock(&self) -> Option<El> {
        let foot = self.viewport().height;
        let scrolls =
            |element: &El| matches!(text_of(&dom::style_of(element), "overflowY").as_str(), "auto" | "scroll");
        let reaches_dock = |element: &El| (foot - self.dock.covered..=foot + 1).contains(&element.rect().bottom());
        let around = dom::lineage(&self.shared.root).map(|node| El::of(node.into()));
        around.take_while(|element| *element != self.body).find(|element| scrolls(element) && reaches_dock(element))
    }
}
