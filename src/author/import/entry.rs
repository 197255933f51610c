//! One row as an entry, which still lacks its links to the others.

use serde_json::{Map, Value, json};

use super::dates::{self, Dates};
use super::headings::Role;
use super::naming::Naming;
use super::row::Row;
use super::{cell, ids, kinds, markup};
use crate::author::sheet;
use crate::calendar::Period;
use crate::pack::Kind;

/// A person's dates that span less are more often a reign than a life.
const SHORT_LIFE_IN_DAYS: i32 = 25 * 365;

const FORMULA_ERRORS: [&str; 8] = ["#REF!", "#N/A", "#VALUE!", "#NAME?", "#DIV/0!", "#NULL!", "#NUM!", "#ERROR!"];

pub(super) type Fields = Map<String, Value>;

/// `None` if the row has an error. `section_kind` is the kind that its part of the table holds.
pub(super) fn read(row: &mut Row, dates: &Dates, section_kind: Option<Kind>) -> Option<Fields> {
    if has_failed_formula(row) {
        return None;
    }
    let advanced = advanced(row);
    let summary = summary(row);
    let mut naming = Naming::read(row, &summary);
    let mut date = dates::of_row(row, dates);
    let is_verbatim = is_from_pack(row);
    if !is_verbatim {
        naming.take_apart(&mut date, dates);
    }
    let stated = stated_kind(row, section_kind);
    row.is_kind_guessed = stated.is_none();
    let kind = stated.unwrap_or_else(|| kinds::guess(naming.searched(), &summary, date));
    if kind == Kind::Person && !is_verbatim {
        naming.put_forenames_first();
        check_life(row, date);
    }

    let mut fields = Fields::new();
    let mut set = |key: &str, value: Option<Value>| fields.extend(value.map(|value| (key.to_owned(), value)));
    set("kind", Some(json!(kind.as_str())));
    set("name", Some(json!(naming.name)));
    set("named", (!naming.named).then_some(json!(false)));
    set("aliases", (!naming.aliases.is_empty()).then(|| json!(naming.aliases)));
    set("date", date.map(|date| json!(date.as_in_a_pack())));
    set("summary", (!summary.is_empty()).then(|| json!(summary)));
    set("match", is_yes(&row.text(Role::Capital)).then(|| json!({ "capital": true })));
    let (wikipedia, link) = links(row);
    set("wikipedia", wikipedia.map(Value::from));
    set("link", link.map(Value::from));
    sheet::restore(&mut fields, advanced, &|field| row.raw(role_of(field)));
    (!row.has_error()).then_some(fields)
}

/// The pack's own fields, from a row whose type is "title", as TimelineJS has it.
pub(super) fn read_title(row: &mut Row) -> Fields {
    let texts = [("title", row.text(Role::Name)), ("description", row.text(Role::Summary))];
    let mut fields: Fields =
        texts.into_iter().filter(|(_, text)| !text.is_empty()).map(|(key, text)| (key.into(), text.into())).collect();
    sheet::restore(&mut fields, advanced(row), &|field| row.raw(role_of(field)));
    fields
}

/// In a glossary, "title" alone is the type of a word such as "Duke".
pub(super) fn is_title(row: &Row) -> bool {
    match cell::key(row.raw(Role::Kind)).as_str() {
        "title" => row.section.is_timeline(),
        key => key == sheet::TITLE_TYPE,
    }
}

/// A column of ids that holds row numbers is not ours.
pub(super) fn own_id(row: &Row) -> Option<String> {
    let is_ours = |id: &String| row.section.column(Role::Advanced).is_some() || id.contains(char::is_alphabetic);
    Some(row.text(Role::Id)).filter(|id| ids::is_id(id) && is_ours(id))
}

/// Whether `sheet` wrote the row from a pack, so that its name is as its author meant it.
pub(super) fn is_from_pack(row: &Row) -> bool {
    row.section.column(Role::Advanced).is_some() && own_id(row).is_some()
}

fn role_of(field: sheet::Column) -> Role {
    match field {
        sheet::Column::Name => Role::Name,
        sheet::Column::Aliases => Role::Aliases,
        sheet::Column::Date => Role::Date,
        sheet::Column::Summary => Role::Summary,
        sheet::Column::Wikipedia => Role::Wikipedia,
        sheet::Column::Link => Role::Link,
    }
}

fn has_failed_formula(row: &mut Row) -> bool {
    for &(role, _) in row.section.columns.iter().filter(|(role, _)| *role != Role::Unused) {
        if FORMULA_ERRORS.contains(&row.raw(role).trim()) && !is_from_pack(row) {
            row.refuse(role, "is a formula that failed. Type the value in its place.");
        }
    }
    row.has_error()
}

/// The JSON in the last column of a pack that `sheet` wrote.
fn advanced(row: &mut Row) -> Fields {
    let json = row.raw(Role::Advanced).trim();
    if !json.starts_with('{') {
        if !json.is_empty() {
            row.warn(Role::Advanced, "was left out: this column is for the rules that a downloaded pack keeps there.");
        }
        return Fields::new();
    }
    serde_json::from_str(json).unwrap_or_else(|error| {
        row.refuse(Role::Advanced, &format!("is damaged ({error}). Undo the change, or empty the cell."));
        Fields::new()
    })
}

/// A slide of TimelineJS may have all its words in a quotation that stands in place of a picture.
fn summary(row: &Row) -> String {
    let summary = row.text(Role::Summary);
    let is_quotation = row.raw(Role::Media).trim_start().starts_with("<blockquote");
    if summary.is_empty() && is_quotation { row.text(Role::Media) } else { summary }
}

/// The kind that the file gives, in the row or for its whole section.
fn stated_kind(row: &mut Row, section_kind: Option<Kind>) -> Option<Kind> {
    let named = |text: &str| {
        let key = cell::key(text);
        kinds::named(&key).or_else(|| kinds::named(key.rsplit(' ').next()?))
    };
    let stated = row.given(Role::Kind).map(|text| named(&text));
    if stated == Some(None) {
        let cure = "Write person, group, place, office, idea, work or event.";
        row.warn(Role::Kind, &format!("is not a known type, so one was chosen. {cure}"));
    }
    // A timeline's groups are lanes: an event in the lane "People" is still an event.
    let category = kinds::named(&cell::key(row.raw(Role::Category))).filter(|_| section_kind.is_none());
    let born = row.given(Role::Born).map(|_| Kind::Person);
    stated.flatten().or(born).or(section_kind).or(category)
}

fn check_life(row: &mut Row, date: Option<Period>) {
    let is_short = |life: Period| life.is_range() && life.last_day() - life.first_day() < SHORT_LIFE_IN_DAYS;
    if date.is_some_and(is_short) && row.given(Role::Date).is_some() {
        row.warn(Role::Date, "was read as this person's birth and death. If it is a reign, move it to the definition.");
    }
}

fn is_yes(text: &str) -> bool {
    matches!(cell::key(text).as_str(), "1" | "yes" | "y" | "true" | "x")
}

/// The title of a Wikipedia article, and any other address.
fn links(row: &mut Row) -> (Option<String>, Option<String>) {
    let link = address(row.raw(Role::Link));
    if link.is_none() && row.given(Role::Link).is_some() {
        row.warn(Role::Link, "is not a web address, so it was left out. Begin it with https://.");
    }
    let article = address(row.raw(Role::Wikipedia));
    let title = row.given(Role::Wikipedia).filter(|_| article.is_none());
    let slide = address(row.raw(Role::Media)).filter(|address| address.contains(".wikipedia.org/wiki/"));
    (title, link.or(article).or(slide))
}

fn address(cell: &str) -> Option<String> {
    let text = cell::tidy(&markup::link_target(cell).unwrap_or_else(|| cell.to_owned())).replace(' ', "%20");
    match text.split_once("://") {
        Some((scheme, rest)) => {
            let scheme = scheme.to_ascii_lowercase();
            matches!(scheme.as_str(), "http" | "https").then(|| format!("{scheme}://{rest}"))
        }
        None => text.starts_with("www.").then(|| format!("https://{text}")),
    }
}
