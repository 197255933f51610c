//! Why each mark was made, and how to change a pack when one is wrong. The studio's review of a lesson calls both.

mod correct;
mod edits;
mod spot;

use std::collections::HashSet;

pub use correct::{Correction, correct};
use serde_json::{Value, json};

use super::phrase::{key, single_spaced};
use super::{Error, Result, source};
use crate::pack::EntryId;
use crate::scan::{Engine, MAX_TEXT, Mention, Moment, Reason};
use crate::text::Span;

/// A scan of `text`, with each mention's reason, each finding's words, and the chronology.
pub fn explain(packs: &[Value], text: &str) -> Result<Value> {
    check_length(text)?;
    let engine = load(packs)?;
    let (found, page) = (engine.scan(text), Page::new(text));
    let place = |span: Span| json!({ "start": span.start, "end": span.end, "text": page.quote(span) });
    let named = |span: Span, id: EntryId| {
        let entry = engine.entry(id);
        joined(place(span), json!({ "id": entry.id, "name": entry.name, "kind": entry.kind.as_str() }))
    };

    let mentions = found.mentions.iter().map(|mention| {
        joined(named(mention.span, mention.entry), json!({ "reason": reason(&engine, mention, &page) }))
    });
    let dates = found.dates.iter().map(|date| {
        let flags =
            json!({ "value": date.value.iso(), "inferred": date.inferred, "approximate": date.value.approximate });
        joined(place(date.span), flags)
    });
    let notes = found.notes.iter();
    let notes =
        notes.map(|note| joined(place(note.span), json!({ "kind": note.kind.as_str(), "message": note.message })));
    Ok(json!({
        "mentions": mentions.collect::<Value>(),
        "dates": dates.collect::<Value>(),
        "events": found.events.iter().map(|event| named(event.span, event.entry)).collect::<Value>(),
        "notes": notes.collect::<Value>(),
        "chronology": chronology(&engine, found.moments.clone(), &page),
    }))
}

/// In order of date, with each event of the pack once.
fn chronology(engine: &Engine, mut moments: Vec<Moment>, page: &Page) -> Value {
    let mut seen = HashSet::new();
    moments.retain(|moment| moment.event.is_none_or(|event| seen.insert(event)));
    moments.sort_by_key(|moment| moment.when.first_day());
    let item = |moment: &Moment| {
        let item = json!({
            "start": moment.sentence.start,
            "end": moment.sentence.end,
            "sentence": page.quote(moment.sentence),
            "value": moment.when.iso(),
            "label": moment.when.label(),
            "inferred": moment.inferred,
        });
        match moment.event.map(|event| engine.entry(event)) {
            Some(event) => joined(item, json!({ "id": event.id, "name": event.name })),
            None => item,
        }
    };
    moments.iter().map(item).collect()
}

fn reason(engine: &Engine, mention: &Mention, page: &Page) -> String {
    let (written, entry) = (page.quote(mention.span), engine.entry(mention.entry));
    let what = if mention.misspelt {
        format!("“{written}” looks like a misspelt name of {}", entry.name)
    } else if mention.former {
        format!("“{written}” is a former name of {}", entry.name)
    } else if key(&written) == key(&entry.name) {
        format!("“{written}” is this entry's name")
    } else {
        format!("“{written}” is a name for {}", entry.name)
    };
    let why = match mention.reason {
        Reason::Distinctive => ", and it is marked wherever it appears.",
        Reason::Page => ". That alone is not enough, but the page is on this topic.",
        Reason::Passage => ". That alone is not enough, but the sentences around it are on this topic.",
        Reason::Cue => ". That alone is not enough, but one of the entry's cue words is nearby.",
        Reason::Introduced => ". That alone is not enough, but the page has already named it plainly.",
        Reason::Date => ". Another entry has that name too, but a date nearby fits this one.",
    };
    what + why
}

/// One object with the fields of both.
fn joined(mut object: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more);
    }
    object
}

fn load(packs: &[Value]) -> Result<Engine> {
    source::engine(packs).map_err(|problems| {
        let more = if problems.len() > 1 { format!(" It has {} more.", problems.len() - 1) } else { String::new() };
        Error::invalid(format!("The pack has a problem: {}{more}", problems[0]))
    })
}

pub(super) fn check_length(text: &str) -> Result<()> {
    if text.len() > MAX_TEXT {
        // The limits on text are round in decimal, unlike those on files.
        let limit = MAX_TEXT / 1_000_000;
        return Err(Error::invalid(format!("The text is over the limit of {limit} MB. Split it.")));
    }
    Ok(())
}

/// A text in UTF-16, which is what spans count in.
pub(super) struct Page(Vec<u16>);

impl Page {
    pub fn new(text: &str) -> Page {
        Page(text.encode_utf16().collect())
    }

    /// The words of `span`, on one line.
    pub fn quote(&self, span: Span) -> String {
        single_spaced(&self.exact(span))
    }

    /// What there is of `span`.
    fn exact(&self, span: Span) -> String {
        let end = self.0.len().min(span.end as usize);
        String::from_utf16_lossy(self.0.get(span.start as usize..end).unwrap_or_default())
    }
}
