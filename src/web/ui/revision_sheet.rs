//! The revision sheet, copied or printed.

use wasm_bindgen::prelude::*;

use super::el::El;
use super::panel::draw_rows;
use super::{Ui, host, text_of};
use crate::view::lists;
use crate::view::strings::Word;
use crate::web::page::dom;

impl Ui {
    fn sheet_title(&self) -> String {
        let (page, sheet) = (text_of(&dom::get(&self.html, "ownerDocument"), "title"), self.word(Word::Sheet));
        if page.is_empty() { sheet.to_owned() } else { format!("{sheet}: {page}") }
    }

    /// `execCommand` works on plain HTTP and in a course's frames, where the Clipboard API is refused.
    pub(super) fn copy_sheet(&self) {
        let Some(parts) = &self.panel.open else { return };
        let text =
            lists::sheet_text(self.shared.setting.read(&self.shared.page.scanner()), &self.items, &self.sheet_title());
        let button = self.focused();
        let field = replace(&parts.dialog, "textarea").attr("aria-label", self.word(Word::Sheet)).attr("readonly", "");
        let field = field.text(&text);
        field.take_focus();
        dom::call(&field, "select", &[]);
        let is_copied = dom::call(&dom::get(&field, "ownerDocument"), "execCommand", &[&"copy".into()]).is_truthy();
        if is_copied {
            field.remove();
            button.take_focus();
        }
        parts.status.set_text_content(Some(self.word(if is_copied { Word::Copied } else { Word::CopyByHand })));
    }

    /// The sheet gets a frame of its own, so that the page's print styles and content stay out of it.
    pub(super) fn print_sheet(&self) {
        let Some(parts) = &self.panel.open else { return };
        let title = self.sheet_title();
        let frame = replace(&parts.dialog, "iframe").attr("title", &title).attr("tabindex", "-1");
        let window = dom::get(&frame.attr("aria-hidden", "true"), "contentWindow");
        let document = dom::get(&window, "document");
        // A sandboxed page may not reach into its own frames, nor print.
        if !document.is_truthy() {
            return self.copy_sheet();
        }
        dom::set(&document, "title", &title.as_str().into());
        host::adopt(window.unchecked_ref(), &document, include_str!("revision_sheet.css"));
        let body = El::of(dom::get(&document, "body"));
        body.css("font-family", &host::text_style(&self.shared.root, "fontFamily"));
        body.say("h1", &title);
        for (name, rows) in lists::sheet(self.shared.setting.read(&self.shared.page.scanner()), &self.items) {
            body.say("h2", self.word(name));
            draw_rows(&body, &rows, &self.shared.setting.strings);
        }
        dom::call(&window, "print", &[]);
    }
}

/// Appends a new element in place of any earlier one with this tag.
fn replace(parent: &El, tag: &str) -> El {
    if let Some(earlier) = parent.find(tag) {
        earlier.remove();
    }
    parent.add(tag)
}
