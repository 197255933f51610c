//! Strings brought from JavaScript in bulk.
//!
//! wasm-bindgen copies a string a character at a time, in a loop that a new page runs unoptimised. A walk takes
//! several strings from every element, and that way they would be much of its time.

use std::borrow::Cow;
use std::cell::RefCell;

use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;

/// The commonest tags and values of styles, which are recognised and not copied.
const KEYWORDS: [&str; 20] = [
    "visible",
    "inline",
    "block",
    "p",
    "a",
    "span",
    "baseline",
    "normal",
    "li",
    "list-item",
    "i",
    "b",
    "em",
    "strong",
    "sup",
    "div",
    "td",
    "table-cell",
    "none",
    "br",
];

/// Up to this many UTF-16 units, the loop is quicker than a call to the encoder.
const SHORT: u32 = 32;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

struct Tools {
    keywords: Array,
    encoder: TextEncoder,
    buffer: RefCell<Vec<u8>>,
}

thread_local! {
    static TOOLS: Tools = Tools {
        keywords: KEYWORDS.into_iter().map(JsValue::from).collect(),
        encoder: TextEncoder::new(),
        buffer: RefCell::default(),
    };
}

/// A tag, or the value of a style. It is empty for a style that the browser lacks.
pub fn keyword(text: JsValue) -> Cow<'static, str> {
    let index = TOOLS.with(|tools| tools.keywords.index_of(&text, 0));
    KEYWORDS.get(index as usize).map_or_else(|| text.as_string().unwrap_or_default().into(), |&known| known.into())
}

/// Text of `units` UTF-16 units. The buffer keeps the size of the longest, so pass a long one in chunks.
pub fn prose(text: &JsString, units: u32) -> String {
    if units <= SHORT {
        return text.into();
    }
    TOOLS.with(|tools| {
        let mut buffer = tools.buffer.borrow_mut();
        let room = buffer.len().max(3 * units as usize);
        buffer.resize(room, 0);
        let written = tools.encoder.encode_into(text, &mut buffer).written();
        str::from_utf8(&buffer[..written]).unwrap_or_default().to_owned()
    })
}
