//! Drafting a pack. Every argument but the dictionary is JSON.

use serde_json::{Value, from_str, json};
use wasm_bindgen::prelude::*;

use crate::author::dictionary::Dictionary;
use crate::author::draft::{self as author, Candidate};

/// `documents` are pairs of a name and a text.
#[wasm_bindgen]
pub fn draft(documents: &str, words: &str) -> Result<String, JsError> {
    let documents: Vec<(String, String)> = from_str(documents)?;
    let texts: Vec<&str> = documents.iter().map(|(_, text)| text.as_str()).collect();
    let record = |candidate: &Candidate| {
        let sentences = candidate.sentences.iter();
        let sentences = sentences.map(|(source, text)| json!({ "source": documents[*source].0, "text": text }));
        let mut record = json!({
            "id": candidate.id,
            "kind": candidate.kind.as_str(),
            "name": candidate.name,
            "variants": candidate.variants,
            "count": candidate.count,
            "sentences": sentences.collect::<Value>(),
            "sources": candidate.sources.iter().map(|&source| documents[source].0.as_str()).collect::<Value>(),
        });
        if let Some(date) = candidate.date {
            record["date"] = date.as_in_a_pack().into();
        }
        if let Some(told) = &candidate.told {
            record["told"] = json!({ "cue": told.cue, "who": told.who });
        }
        record
    };
    Ok(author::draft(&texts, &Dictionary::new(words))?.iter().map(record).collect::<Value>().to_string())
}

#[wasm_bindgen(js_name = candidatesToPack)]
pub fn candidates_to_pack(candidates: &str, title: &str, words: &str) -> Result<String, JsError> {
    let (candidates, title): (Vec<Value>, Option<String>) = (from_str(candidates)?, from_str(title)?);
    Ok(author::to_pack(&candidates, title.as_deref(), &Dictionary::new(words))?.to_string())
}
