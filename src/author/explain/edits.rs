//! Changes to a teacher's pack. The packs that it extends are never changed: their entries are overridden.

use serde_json::{Value, json};

use crate::author::phrase::key;
use crate::author::source::{alias_name, items, kind, names, searched_name};
use crate::pack::Kind;

#[derive(Clone)]
pub(super) struct Editor<'a> {
    pub pack: Value,
    pub bases: &'a [Value],
}

impl Editor<'_> {
    /// The pack's own copy of an entry, which is made if only a base has it.
    fn entry(&mut self, id: &str) -> Option<&mut Value> {
        let is_it = |entry: &Value| entry["id"] == id;
        if !items(&self.pack, "entries").iter().any(is_it) {
            let original = self.bases.iter().rev().flat_map(|base| items(base, "entries")).find(|entry| is_it(entry));
            push(&mut self.pack, "entries", original?.clone());
        }
        let entry = self.pack["entries"].as_array_mut()?.iter_mut().find(|entry| is_it(entry))?;
        // With a rule, however empty, finishing the pack will not bring back a name that was taken out.
        if entry["match"].is_null() {
            entry["match"] = json!({});
        }
        Some(entry)
    }

    pub fn except(mut self, phrase: &str) -> Self {
        if !items(&self.pack, "except").iter().any(|known| known == phrase) {
            push(&mut self.pack, "except", phrase.into());
        }
        self
    }

    /// Takes out the exceptions that hide `written` where it stands in `context`.
    pub fn unexcept(mut self, written: &str, context: &str) -> Self {
        let padded = |text: &str| format!(" {} ", key(text));
        let (written, context) = (padded(written), padded(context));
        if let Some(phrases) = self.pack.get_mut("except").and_then(Value::as_array_mut) {
            let hides = |phrase: String| phrase.contains(&written) && context.contains(&phrase);
            phrases.retain(|phrase| !phrase.as_str().map(padded).is_some_and(hides));
        }
        self
    }

    /// Stops searching for `written` as a name of the entry. Its card keeps its title.
    pub fn remove_name(mut self, id: &str, written: &str) -> Self {
        let Some(entry) = self.entry(id) else { return self };
        let written = key(written);
        remove_alias(entry, &written);
        let name = entry["name"].as_str().unwrap_or_default().to_owned();
        let whole = key(&name) == written;
        let surname = kind(entry) == Kind::Person && key(&name).ends_with(&format!(" {written}"));
        if entry["named"] != false && (whole || surname) {
            // A name brings its surname with it, and an alias does not.
            entry["named"] = false.into();
            if surname {
                push(entry, "aliases", name.into());
            }
        }
        self
    }

    pub fn add_entry(mut self, entry: &Value) -> Self {
        push(&mut self.pack, "entries", entry.clone());
        self
    }

    /// Gives cues to a name that the entry has already. `ordinary` says that it is also a word.
    pub fn keep_name(mut self, id: &str, written: &str, cues: &str, ordinary: bool) -> Self {
        let Some(entry) = self.entry(id) else { return self };
        // A surname that the engine found unlisted must be listed to have cues, and must need no less than it did.
        if !names(entry).any(|name| key(name) == key(written)) {
            let mut alias = json!({ "name": written });
            if ordinary {
                alias["needs"] = "cue".into();
                alias["capital"] = true.into();
            }
            push(entry, "aliases", alias);
        }
        self.add_name(id, written, Some(cues))
    }

    /// Makes `written` a name of the entry: everywhere, or only beside `cues`.
    pub fn add_name(mut self, id: &str, written: &str, cues: Option<&str>) -> Self {
        let Some(entry) = self.entry(id) else { return self };
        let plain = key(written);
        let is_title = searched_name(entry).is_some_and(|name| key(name) == plain);
        let listed = remove_alias(entry, &plain);
        let is_new = listed.is_none() && !is_title;
        let mut rule = match listed {
            _ if is_title => entry["match"].clone(),
            Some(alias) if alias.is_object() => alias,
            _ => json!({ "name": written }),
        };
        match cues {
            Some(cues) => {
                let known = rule["cues"].as_str().or(entry["match"]["cues"].as_str());
                rule["cues"] = either(known, cues);
            }
            None => rule["needs"] = "nothing".into(),
        }
        if is_new {
            rule["capital"] = written.starts_with(char::is_uppercase).into();
            rule["needs"] = if cues.is_some() { "cue" } else { "nothing" }.into();
        }
        if is_title {
            entry["match"] = rule;
        } else {
            push(entry, "aliases", rule);
        }
        self
    }
}

/// A term that also has this alternative.
fn either(known: Option<&str>, term: &str) -> Value {
    known.map_or(term.to_owned(), |known| format!("{known}|{term}")).into()
}

/// Takes out every alias with this key, and returns the first.
fn remove_alias(entry: &mut Value, plain: &str) -> Option<Value> {
    let aliases = entry.get_mut("aliases")?.as_array_mut()?;
    let is_it = |alias: &mut Value| alias_name(alias).is_some_and(|name| key(name) == plain);
    aliases.extract_if(.., is_it).collect::<Vec<_>>().into_iter().next()
}

fn push(object: &mut Value, field: &str, item: Value) {
    match &mut object[field] {
        Value::Array(items) => items.push(item),
        absent => *absent = json!([item]),
    }
}
