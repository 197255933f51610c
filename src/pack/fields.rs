//! Typed access to a JSON object's fields, which notes each problem and carries on.

use std::cell::RefCell;
use std::fmt;

use super::Json;
use crate::calendar::Period;

/// Something wrong in a pack: where it is, what it is, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Which of the loaded packs, from 0.
    pub pack: usize,
    /// Such as `entry "lenin", field "date"`. Empty for the pack as a whole.
    pub place: String,
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}{}", self.place, if self.place.is_empty() { "" } else { ": " }, self.message)
    }
}

/// An object within a pack. It knows its own path, which is put into words only when something is wrong.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    pub json: &'a Json,
    pack: usize,
    problems: &'a RefCell<Vec<Problem>>,
    /// The object around it, what it is called there, and its number from 1 (0 if it is not in a list).
    parent: Option<(&'a Fields<'a>, &'a str, usize)>,
}

impl<'a> Fields<'a> {
    pub fn root(json: &'a Json, pack: usize, problems: &'a RefCell<Vec<Problem>>) -> Self {
        Fields { json, pack, problems, parent: None }
    }

    pub fn child<'b>(&'b self, json: &'b Json, noun: &'b str, number: usize) -> Fields<'b> {
        Fields { json, pack: self.pack, problems: self.problems, parent: Some((self, noun, number)) }
    }

    fn place(&self) -> String {
        let Some((parent, noun, number)) = self.parent else { return String::new() };
        let name = self.json.get("id").or(self.json.get("name")).and_then(Json::as_text);
        let own = match name {
            Some(name) => format!("{noun} \"{name}\""),
            None if number > 0 => format!("{noun} {number}"),
            None => noun.to_owned(),
        };
        parent.within(&own)
    }

    fn within(&self, part: &str) -> String {
        let place = self.place();
        if place.is_empty() { part.to_owned() } else { format!("{place}, {part}") }
    }

    /// Notes a problem with a field, or with the whole object if `key` is empty.
    pub fn report(&self, key: &str, message: &str) {
        let place = if key.is_empty() { self.place() } else { self.within(&format!("field \"{key}\"")) };
        self.problems.borrow_mut().push(Problem { pack: self.pack, place, message: message.to_owned() });
    }

    /// Notes a problem with a field's value, quoting it.
    pub fn report_value(&self, key: &str, value: &str, message: &str) {
        self.report(key, &format!("\"{value}\" {message}"));
    }

    /// Checks that this is an object with no keys but those of `known`.
    pub fn expect(&self, known: &[&str]) -> bool {
        let Json::Object(fields) = self.json else {
            self.report("", "this must be an object, in { }.");
            return false;
        };
        for (key, _) in fields {
            if !known.contains(&key.as_str()) {
                self.report(key, &format!("there is no such field. Use one of: {}.", known.join(", ")));
            }
        }
        true
    }

    pub fn text(&self, key: &str) -> Option<&'a str> {
        let text = self.json.get(key)?.as_text();
        if text.is_none() {
            self.report(key, "this must be text, in quotes.");
        }
        text
    }

    pub fn require(&self, key: &str) {
        if self.json.get(key).is_none_or(|value| value.as_text().is_some_and(|text| text.trim_ascii().is_empty())) {
            self.report(key, "this is required.");
        }
    }

    pub fn required_text(&self, key: &str) -> &'a str {
        self.require(key);
        self.text(key).unwrap_or_default()
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        let Json::Bool(value) = self.json.get(key)? else {
            self.report(key, "this must be true or false.");
            return None;
        };
        Some(*value)
    }

    pub fn list(&self, key: &str) -> &'a [Json] {
        let Some(value) = self.json.get(key) else { return &[] };
        if !matches!(value, Json::List(_)) {
            self.report(key, "this must be a list, in [ ].");
        }
        value.items()
    }

    pub fn texts(&self, key: &str) -> Vec<String> {
        let items = self.list(key);
        let texts: Vec<String> = items.iter().filter_map(Json::as_text).map(str::to_owned).collect();
        if texts.len() < items.len() {
            self.report(key, "each item must be text, in quotes.");
        }
        texts
    }

    /// The position in `choices` of the field's value.
    pub fn choice(&self, key: &str, choices: &[&str]) -> Option<usize> {
        let text = self.text(key)?;
        let position = choices.iter().position(|&choice| choice == text);
        if position.is_none() {
            self.report_value(key, text, &format!("is not one of: {}.", choices.join(", ")));
        }
        position
    }

    pub fn period(&self, key: &str) -> Option<Period> {
        let text = self.text(key)?;
        let period = Period::parse(text);
        if period.is_none() {
            self.report_value(
                key,
                text,
                "is not a date. Write it like 1848, 1848-02-22 or 1848/1852, the earlier first.",
            );
        }
        period
    }
}
