//! The widget's own elements. This module measures and writes; `view` decides.

mod action;
mod card;
mod dock;
mod el;
mod handle;
mod host;
mod input;
mod lanes;
mod panel;
mod popup;
mod revision_sheet;
mod strip;

use std::rc::Rc;

use js_sys::Error;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Window};

pub use handle::Handle;
pub use host::is_dark;

use self::action::Action;
use self::el::El;
use self::handle::{Listener, Observer};
use self::host::Host;
use super::page::{Page, PageEvent, dom};
use crate::view::Spot;
use crate::view::chronology::{Item, chronology};
use crate::view::dock::Placement;
use crate::view::hover::Input;
use crate::view::place::Rect;
use crate::view::reading::Setting;
use crate::view::strings::Word;

/// What the page's scripts may ask of a widget at any time, even from within one of its own handlers.
pub struct Shared {
    pub page: Page,
    pub setting: Setting,
    pub root: Element,
    pub window: Window,
    pub options: JsValue,
}

pub struct Ui {
    listeners: Vec<Listener>,
    observers: Vec<Observer>,
    handle: Handle,
    shared: Rc<Shared>,
    /// `undefined` once it has been called.
    on_settled: JsValue,
    html: El,
    body: El,
    host: Host,
    /// The host in the element that the `timeline` option names.
    timeline_host: Option<Host>,
    /// Read out by screen readers.
    status: El,
    is_dark: bool,
    items: Vec<Item>,
    has_marks: bool,
    /// The sentence that the reader last went to.
    visited: Option<Spot>,
    popup: popup::Popup,
    dock: dock::Dock,
    track: strip::Track,
    panel: panel::Panel,
}

impl Ui {
    pub fn new(handle: Handle, shared: Rc<Shared>, on_settled: JsValue) -> Ui {
        let Shared { window, options, root, setting, .. } = &*shared;
        let document = dom::get(window, "document");
        let html = El::of(dom::get(&document, "documentElement"));
        let body = Some(dom::get(&document, "body")).filter(JsValue::is_truthy).map_or_else(|| html.clone(), El::of);
        let placement = match text_of(options, "timeline").as_str() {
            "dock" => Placement::Dock,
            "off" => Placement::Off,
            _ => Placement::Element,
        };
        let new_host = |parent: &El| Host::new(parent, window, setting.strings.get(Word::Language));
        let timeline_host = (placement == Placement::Element).then(|| new_host(&El::of(dom::get(options, "timeline"))));
        let host = new_host(&body);
        let mut ui = Ui {
            listeners: Vec::new(),
            observers: Vec::new(),
            dock: dock::Dock::new(&timeline_host.as_ref().unwrap_or(&host).frame, placement, window),
            status: host.frame.add("div.unseen").attr("role", "status"),
            is_dark: is_dark(root, options),
            items: Vec::new(),
            has_marks: false,
            visited: None,
            popup: Default::default(),
            track: Default::default(),
            panel: Default::default(),
            handle,
            shared,
            on_settled,
            html,
            body,
            host,
            timeline_host,
        };
        ui.listen();
        ui.restyle();
        if ui.is_off() {
            ui.shared.page.set_visible(false);
        }
        ui
    }

    pub fn shared(&self) -> Rc<Shared> {
        self.shared.clone()
    }

    pub fn on_page(&mut self, event: &PageEvent) {
        match event {
            PageEvent::Scrolled => {
                self.light_stops_soon();
                self.on_scroll();
            }
            PageEvent::Changed => self.popup.is_stale = true,
            PageEvent::Settled => {
                self.digest();
                self.report(&JsValue::UNDEFINED);
            }
            PageEvent::Refused(message) => {
                self.feed(Input::Dismiss);
                self.close_panel();
                (self.items, self.has_marks) = (Vec::new(), false);
                self.draw_dock();
                // A page that grows past a limit later has no promise left to reject.
                if self.on_settled.is_undefined() {
                    web_sys::console::error_1(&format!("Chronogloss: {message}").into());
                }
                self.report(&Error::new(message));
            }
        }
    }

    fn report(&mut self, error: &JsValue) {
        dom::call(&std::mem::take(&mut self.on_settled), "call", &[&JsValue::NULL, error]);
    }

    /// Takes in a finished scan. A live page settles often, so what has not changed is not drawn again.
    fn digest(&mut self) {
        let (items, has_marks) = {
            let scanner = self.shared.page.scanner();
            let reading = self.shared.setting.read(&scanner);
            (chronology(reading), reading.has_marks())
        };
        // A page that replaces its whole body takes the host with it.
        let was_removed = !self.host.element.is_connected() && self.shared.root.is_connected();
        if was_removed {
            let _ = self.body.append_child(&self.host.element);
        }
        if was_removed || items != self.items || has_marks != self.has_marks {
            (self.items, self.has_marks) = (items, has_marks);
            self.draw_dock();
            self.draw_tab();
        }
        self.find_card_again();
    }

    fn hosts(&self) -> impl Iterator<Item = &Host> {
        [Some(&self.host), self.timeline_host.as_ref()].into_iter().flatten()
    }

    /// Follows the page's font and its light or dark.
    fn restyle(&mut self) {
        let Shared { page, root, options, .. } = &*self.shared;
        let dark = is_dark(root, options);
        if std::mem::replace(&mut self.is_dark, dark) != dark {
            page.set_dark(dark);
        }
        let font = host::text_style(root, "fontFamily");
        for host in self.hosts() {
            host.frame.toggle("dark", dark);
            host.frame.css("--page-font", &font);
        }
    }

    fn word(&self, word: Word) -> &str {
        self.shared.setting.strings.get(word)
    }

    fn announce(&self, text: &str) {
        self.status.set_text_content(Some(text));
    }

    /// The window without its scroll bars. In quirks mode the body, not the root, reports it.
    fn viewport(&self) -> Rect {
        let scroller = dom::get(&dom::get(&self.html, "ownerDocument"), "scrollingElement");
        let scroller = if scroller.is_truthy() { El::of(scroller) } else { self.html.clone() };
        Rect { left: 0, top: 0, width: scroller.client_width(), height: scroller.client_height() }
    }

    /// The focused element, within any shadow roots.
    fn focused(&self) -> El {
        let mut focused = dom::get(&dom::get(&self.html, "ownerDocument"), "activeElement");
        loop {
            let inner = dom::get(&dom::get(&focused, "shadowRoot"), "activeElement");
            if !inner.is_truthy() {
                return if focused.is_truthy() { El::of(focused) } else { self.body.clone() };
            }
            focused = inner;
        }
    }

    fn go_to_item(&mut self, index: usize, by_key: bool) {
        let Some(spot) = self.items.get(index).map(|item| item.sentence_after(self.visited)) else { return };
        self.leave_panel_by(Action::Item, index);
        self.feed(Input::Dismiss);
        self.leave_strip_by(index, by_key);
        self.visited = Some(spot);
        let Shared { page, setting, .. } = &*self.shared;
        page.reveal(spot);
        page.emphasise(Some(spot));
        self.announce(&setting.read(&page.scanner()).quote(spot));
    }

    /// Opens the card of an entry's first mention, or of a note.
    fn go_to_mark(&mut self, action: Action, number: usize) {
        let spot = {
            let scanner = self.shared.page.scanner();
            let reading = self.shared.setting.read(&scanner);
            match action {
                Action::Note => reading.notes().get(number).map(|note| note.0),
                _ => reading.spots_of(crate::pack::EntryId::from_index(number)).first().copied(),
            }
        };
        if let Some(spot) = spot {
            self.leave_panel_by(action, number);
            self.travel(spot);
        }
    }
}

impl Drop for Ui {
    fn drop(&mut self) {
        self.return_focus();
        self.host.element.remove();
        self.tell_other_docks();
    }
}

/// A property that holds text; empty if it holds anything else.
pub fn text_of(object: &JsValue, key: &str) -> String {
    dom::get(object, key).as_string().unwrap_or_default()
}

fn number_of(object: &JsValue, key: &str) -> i32 {
    dom::get(object, key).as_f64().unwrap_or(0.0) as i32
}
