//! Entries and findings as the JSON that `entries()` and `scan()` return.
//!
//! One string crosses into JavaScript, and is parsed there, several times faster than the same objects
//! are built a property at a time.

use super::{Engine, Findings};
use crate::pack::EntryId;
use crate::text::Span;

impl Engine {
    pub fn entries_as_json(&self) -> String {
        let mut json = Writer::default();
        json.open(None, '[');
        for entry in self.entries() {
            json.open(None, '{');
            json.text(Some("id"), &entry.id);
            json.text(Some("kind"), entry.kind.as_str());
            json.text(Some("name"), &entry.name);
            json.text(Some("summary"), &entry.summary);
            let date = entry.date.map(|date| date.iso());
            for (key, value) in [("date", &date), ("wikipedia", &entry.wikipedia), ("link", &entry.link)] {
                value.iter().for_each(|value| json.text(Some(key), value));
            }
            let id = |&id: &EntryId| self.entry(id).id.as_str();
            json.list(
                "aliases",
                &mut entry.names.iter().map(|name| name.text.as_str()).filter(|&name| name != entry.name),
            );
            json.list("related", &mut entry.related.iter().map(id));
            json.list("participants", &mut entry.participants.iter().map(id));
            json.list("corpus", &mut entry.corpus.iter().map(String::as_str));
            json.0.push('}');
        }
        json.0 + "]"
    }

    pub fn findings_as_json(&self, found: &Findings) -> String {
        let mut json = Writer::default();
        json.open(None, '{');
        json.open(Some("mentions"), '[');
        for mention in &found.mentions {
            json.finding(mention.span, "id", &self.entry(mention.entry).id);
            json.0.push('}');
        }
        json.next_list("dates");
        for date in &found.dates {
            json.finding(date.span, "value", &date.value.iso());
            json.0 += if date.inferred { r#","inferred":true"# } else { "" };
            json.0 += if date.value.approximate { r#","approximate":true}"# } else { "}" };
        }
        json.next_list("events");
        for event in &found.events {
            json.finding(event.span, "id", &self.entry(event.entry).id);
            json.0.push('}');
        }
        json.next_list("notes");
        for note in &found.notes {
            json.finding(note.span, "kind", note.kind.as_str());
            json.text(Some("message"), &note.message);
            json.0.push('}');
        }
        json.0 + "]}"
    }
}

#[derive(Default)]
struct Writer(String);

impl Writer {
    /// Begins a value with its first character, after any comma and key.
    fn open(&mut self, key: Option<&str>, first: char) {
        if !matches!(self.0.as_bytes().last(), None | Some(b'[' | b'{')) {
            self.0.push(',');
        }
        if let Some(key) = key {
            self.0.push('"');
            self.0 += key;
            self.0 += "\":";
        }
        self.0.push(first);
    }

    fn text(&mut self, key: Option<&str>, text: &str) {
        self.open(key, '"');
        let is_plain = |byte: u8| !matches!(byte, ..b' ' | b'"' | b'\\');
        if text.bytes().all(is_plain) {
            self.0 += text;
        } else {
            for character in text.chars() {
                match u8::try_from(character) {
                    Ok(byte) if !is_plain(byte) => {
                        self.0 += "\\u00";
                        self.0.extend(
                            [byte / 16, byte % 16].map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])),
                        );
                    }
                    _ => self.0.push(character),
                }
            }
        }
        self.0.push('"');
    }

    fn digits(&mut self, number: u32) {
        if number >= 10 {
            self.digits(number / 10);
        }
        self.0.push(char::from(b'0' + (number % 10) as u8));
    }

    fn list(&mut self, key: &str, items: &mut dyn Iterator<Item = &str>) {
        self.open(Some(key), '[');
        items.for_each(|item| self.text(None, item));
        self.0.push(']');
    }

    fn next_list(&mut self, key: &str) {
        self.0.push(']');
        self.open(Some(key), '[');
    }

    /// Begins an object with a span and one more field, and leaves it open.
    fn finding(&mut self, span: Span, key: &str, value: &str) {
        self.open(None, '{');
        self.0 += r#""start":"#;
        self.digits(span.start);
        self.0 += r#","end":"#;
        self.digits(span.end);
        self.text(Some(key), value);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::pack::Json;

    const NAME: &str = "Ann \"\\\n\u{1}é Lee";

    fn engine() -> Engine {
        let pack =
            json!({ "format": 1, "entries": [{ "id": "lee", "kind": "person", "name": NAME, "related": ["lee"] }] });
        Engine::new(&[Json::parse(&pack.to_string()).unwrap()]).ok().unwrap()
    }

    #[test]
    fn text_stays_text() {
        let entries: Value = serde_json::from_str(&engine().entries_as_json()).unwrap();
        assert_eq!((&entries[0]["name"], &entries[0]["related"]), (&json!(NAME), &json!(["lee"])));
    }

    #[test]
    fn a_scan_has_its_four_lists() {
        let engine = engine();
        let found: Value =
            serde_json::from_str(&engine.findings_as_json(&engine.scan("Lee left c. 1774. In May"))).unwrap();
        let dates = json!([
            { "start": 9, "end": 16, "value": "1774", "approximate": true },
            { "start": 21, "end": 24, "value": "1774-05", "inferred": true },
        ]);
        assert_eq!(
            found,
            json!({ "mentions": [{ "start": 0, "end": 3, "id": "lee" }], "dates": dates, "events": [], "notes": [] })
        );
    }
}
