//! Exporting a lesson.

use js_sys::{Array, Uint8Array};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::author::export::{self, Format, Lesson};
use crate::web::engine::WasmEngine;

/// `request` is JSON: the document's `title`, `lang` and `html`, and the widget's `options`.
/// Returns the file's name, its media type, its bytes, and a list of warnings.
#[wasm_bindgen(js_name = exportLesson)]
pub fn export_lesson(engine: &WasmEngine, request: &str, format: &str, widget: &str) -> Result<Array, JsError> {
    let format = Format::parse(format).ok_or_else(|| JsError::new("There is no such format."))?;
    let request: Value = serde_json::from_str(request)?;
    let file = export::export(Lesson::new(engine.shared(), &request, widget)?, format)?;
    let warnings: Array = file.warnings.iter().map(JsValue::from).collect();
    Ok(Array::of4(&file.name.into(), &file.media_type.into(), &Uint8Array::from(&file.bytes[..]), &warnings))
}
