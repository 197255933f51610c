//! The real words that the engine would otherwise take for a pack's names.
//!
//! The engine forgives misspellings but carries no dictionary, so each pack lists the few real words that matter to it.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::dictionary::Dictionary;
use super::phrase::{ENGLISH, words};
use super::source::{self, items, names};
use crate::pack::FORMAT;
use crate::text::Class;

/// The words of `dictionary` that equal or lie near a word of the pack's names, in alphabetical order.
///
/// Only names are read, so the pack may refer to another's ids, or be unfinished.
pub fn lookalikes<'a>(pack: &Value, dictionary: &Dictionary<'a>) -> Vec<&'a str> {
    let names: Vec<&str> = items(pack, "entries").iter().flat_map(names).collect();
    // One entry with every name is enough to ask the engine what lies near them.
    let entry = json!({ "id": "all", "kind": "idea", "name": "All", "named": false, "aliases": names });
    let Ok(engine) = source::engine(&[json!({ "format": FORMAT, "entries": [entry] })]) else { return Vec::new() };

    // The last word of each name, which may be a surname, and the first of each topic phrase.
    let mut needing_capitals = HashSet::new();
    for name in &names {
        needing_capitals.extend(words(name).pop().map(|word| word.plain));
    }
    for phrase in items(pack, "topic").iter().filter_map(Value::as_str) {
        needing_capitals.extend(words(phrase).into_iter().next().map(|word| word.plain));
    }

    let has_effect = |word: &&str| {
        let class = ENGLISH.class(ENGLISH.find(word));
        // A surname or a topic word that is a real word needs its capital, however short it is.
        if needing_capitals.contains(*word) {
            return word.len() >= 3 && !class.intersects(Class::GRAMMAR);
        }
        // The engine never corrects a word that it knows already.
        class.is_empty() && engine.names().is_near_a_name(word)
    };
    let mut found: Vec<&str> = dictionary.words().filter(has_effect).collect();
    found.sort_unstable();
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORDS: &str = "apple barrel dancing fox marches mountain\n\nbarrels fountain mountaine";

    #[test]
    fn near_and_equal_words_are_listed() {
        let pack = json!({ "entries": [
            { "name": "Charles Fox", "related": ["elsewhere"] },
            { "name": "Barrell", "aliases": [{ "name": "Mountain party" }] },
            { "name": "Apple falls", "named": false },
        ] });
        assert_eq!(lookalikes(&pack, &Dictionary::new(WORDS)), ["barrel", "fox", "mountain"]);
    }

    #[test]
    fn a_listed_word_is_no_longer_a_slip() {
        let mut pack = json!({ "format": 1, "entries": [{ "id": "a", "kind": "person", "name": "Barrell" }] });
        let marks = |pack: &Value| {
            let engine = source::engine(std::slice::from_ref(pack)).unwrap();
            engine.scan("Barrell spoke. Then Barrell rolled a Barrel out.").mentions.len()
        };
        assert_eq!(marks(&pack), 3);
        pack["lookalikes"] = json!(lookalikes(&pack, &Dictionary::new(WORDS)));
        assert_eq!(marks(&pack), 2);
    }
}
