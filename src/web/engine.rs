//! The engine as JavaScript sees it.

use std::rc::Rc;

use js_sys::{Error, JSON};
use wasm_bindgen::prelude::*;

use crate::scan::{Engine, MAX_TEXT};

#[wasm_bindgen(js_name = Engine)]
pub struct WasmEngine(Rc<Engine>);

#[wasm_bindgen(js_class = Engine)]
impl WasmEngine {
    pub fn entries(&self) -> Result<JsValue, JsValue> {
        JSON::parse(&self.0.entries_as_json())
    }

    pub fn scan(&self, text: String) -> Result<JsValue, JsValue> {
        if text.len() > MAX_TEXT {
            let message = format!("The text has {} bytes, over the limit of {MAX_TEXT}. Scan it in parts.", text.len());
            return Err(Error::new(&message).into());
        }
        JSON::parse(&self.0.findings_as_json(&self.0.scan(text)))
    }
}

impl From<Engine> for WasmEngine {
    fn from(engine: Engine) -> WasmEngine {
        WasmEngine(Rc::new(engine))
    }
}

impl WasmEngine {
    pub fn shared(&self) -> Rc<Engine> {
        Rc::clone(&self.0)
    }
}
