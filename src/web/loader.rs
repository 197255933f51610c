//! Packs on their way to being an engine. That takes too long for one task, so it comes in steps.

use js_sys::Error;
use wasm_bindgen::prelude::*;

use super::engine::WasmEngine;
use crate::pack::{Json, Pack, Problem};
use crate::scan::Engine;

/// A broken pack can have thousands of problems, and the first few show what to mend.
const MOST_PROBLEMS: usize = 50;

#[wasm_bindgen]
pub struct Loader {
    /// `None` once it has given its engine or its error.
    stage: Option<Stage>,
    labels: Vec<String>,
}

enum Stage {
    Texts(Vec<String>),
    Parsed(Vec<Json>),
    Read(Box<Pack>),
}

#[wasm_bindgen]
impl Loader {
    /// `packs` are JSON texts, and `labels` name them in error messages.
    #[wasm_bindgen(constructor)]
    pub fn new(packs: Vec<String>, labels: Vec<String>) -> Loader {
        Loader { stage: Some(Stage::Texts(packs)), labels }
    }

    /// The last step gives the engine.
    pub fn step(&mut self) -> Result<Option<WasmEngine>, Error> {
        let next = match self.stage.take().unwrap_throw() {
            Stage::Texts(texts) => parse(&texts).map(Stage::Parsed),
            Stage::Parsed(packs) => Pack::read(&packs).map(|pack| Stage::Read(pack.into())),
            Stage::Read(pack) => return Ok(Some(Engine::index(*pack).into())),
        };
        self.stage = Some(next.map_err(|problems| Error::new(&describe(&problems, &self.labels)))?);
        Ok(None)
    }
}

fn parse(texts: &[String]) -> Result<Vec<Json>, Vec<Problem>> {
    let mut parsed = Vec::new();
    for (pack, text) in texts.iter().enumerate() {
        let message = || "this is nested more deeply than any pack.".to_owned();
        parsed.push(Json::parse(text).ok_or_else(|| vec![Problem { pack, place: String::new(), message: message() }])?);
    }
    Ok(parsed)
}

fn describe(problems: &[Problem], labels: &[String]) -> String {
    let mut lines = String::new();
    for problem in problems.iter().take(MOST_PROBLEMS) {
        let label = labels.get(problem.pack).map_or("pack", String::as_str);
        lines += &format!("{label}{} {problem}\n", if problem.place.is_empty() { ":" } else { "," });
    }
    if problems.len() > MOST_PROBLEMS {
        lines += &format!("There are {} more problems.\n", problems.len() - MOST_PROBLEMS);
    }
    lines.pop();
    lines
}
