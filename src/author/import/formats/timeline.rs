//! TimelineJS's JSON, of versions 2 and 3, set out as its own spreadsheet is.

use serde_json::Value;

use super::json::text;
use crate::author::Result;
use crate::author::import::Problem;
use crate::author::import::cell;
use crate::author::import::table::Table;

const HEADINGS: [&str; 10] =
    ["Year", "Month", "Day", "End Year", "End Month", "End Day", "Headline", "Text", "Media", "Type"];

/// `None` if the JSON is not a timeline.
pub(super) fn read(json: &Value) -> Option<Result<Table>> {
    let old = field(json, "timeline");
    if old.is_object() && field(old, "events").is_null() {
        return Some(table(old, field(old, "date"), field(old, "era")));
    }
    let json = if old.is_object() { old } else { json };
    let is_slide = |item: &Value| field(item, "startdate").is_object() || field(item, "text").is_object();
    if json.is_array() && items(json).any(is_slide) {
        return Some(table(&Value::Null, json, &Value::Null));
    }
    let (events, eras) = (field(json, "events"), field(json, "eras"));
    items(events).chain(items(eras)).any(is_slide).then(|| table(field(json, "title"), events, eras))
}

/// Version 2 has "startDate" and version 3 "start_date", so neither case nor underscores count.
fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let mut fields = object.as_object().into_iter().flatten();
    fields.find(|(key, _)| cell::key(key).replace(' ', "") == name).map_or(&Value::Null, |(_, value)| value)
}

/// A list of one is sometimes written without its brackets.
fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice).iter().filter(move |_| !list.is_null())
}

fn table(title: &Value, events: &Value, eras: &Value) -> Result<Table> {
    let mut table = Table::headed(&HEADINGS);
    if !title.is_null() {
        table.push(row(title, "title"))?;
    }
    for (noun, slides) in [("event", events), ("era", eras)] {
        table.start_numbering(noun, 1);
        for slide in items(slides) {
            let row = row(slide, noun);
            if row[..row.len() - 1].iter().any(|cell| !cell.is_empty()) && row[0].is_empty() {
                let problem = Problem::warning("It has no start date, so it will not be on the timeline. Add one.");
                table.problems.push(problem.in_row(table.rows.len()));
            }
            table.push(row)?;
        }
    }
    Ok(table)
}

fn row(slide: &Value, sort: &str) -> Vec<String> {
    // Version 3 gathers a slide's words in an object.
    let words = Some(field(slide, "text")).filter(|words| words.is_object()).unwrap_or(slide);
    let headline = if slide.is_string() { slide } else { field(words, "headline") };
    let media = text(field(field(slide, "media"), "url")) + &text(field(field(slide, "asset"), "media"));
    let dates = ["startdate", "enddate"].into_iter().flat_map(|name| date_cells(field(slide, name)));
    dates.chain([text(headline), text(field(words, "text")), media, sort.to_owned()]).collect()
}

/// Version 2 writes "1848,2,22", perhaps with the time after it. Any other text is left whole, in the year's cell.
fn date_cells(date: &Value) -> [String; 3] {
    if date.is_object() {
        return ["year", "month", "day"].map(|part| text(field(date, part)));
    }
    let whole = text(date);
    let parts: Vec<&str> = whole.split(',').map(str::trim).collect();
    let parts = if parts.iter().all(|part| part.parse::<i32>().is_ok()) { parts } else { vec![whole.as_str()] };
    [0, 1, 2].map(|index| parts.get(index).copied().unwrap_or_default().to_owned())
}
