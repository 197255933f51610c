//! A pack in our own format. One typed by hand may spell a value as a cell would, which is put right and reported.

use serde_json::Value;

use super::dates::Dates;
use super::problem::quote;
use super::{Import, Problem, cell};
use crate::author::source;
use crate::calendar::Period;
use crate::pack::{FORMAT, Kind};

pub(super) fn read(mut pack: Value) -> Import {
    let mut problems = Vec::new();
    let is_current = |format: &Value| as_text(format).trim().parse() == Ok(f64::from(FORMAT));
    if let Some(format) = pack.get_mut("format").filter(|format| is_current(format)) {
        *format = FORMAT.into();
    }
    let written: Vec<String> = source::items(&pack, "entries").iter().map(|entry| as_text(&entry["date"])).collect();
    let dates = Dates::among(&written);
    for entry in pack.get_mut("entries").and_then(Value::as_array_mut).into_iter().flatten() {
        problems.extend(mend(entry, "kind", &kind));
        problems.extend(mend(entry, "date", &|value| date(value, &dates)));
    }
    Import { finished: finished_ids(&pack), pack, problems, ..Import::default() }
}

fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// What can't be mended is left for the pack's own reader to report.
fn mend(entry: &mut Value, field: &str, read: &dyn Fn(&Value) -> Option<String>) -> Option<Problem> {
    let mended = read(entry.get(field)?).filter(|mended| entry[field] != *mended)?;
    let problem = Problem::warning(format!("{} was read as \"{mended}\".", quote(&as_text(&entry[field]))));
    entry[field] = mended.into();
    Some(problem.at(format!("entry {}, field \"{field}\"", quote(&as_text(&entry["id"])))))
}

fn kind(value: &Value) -> Option<String> {
    let key = cell::key(value.as_str()?);
    Kind::parse(&key).map(|kind| kind.as_str().to_owned())
}

fn date(value: &Value, dates: &Dates) -> Option<String> {
    if value.as_str().and_then(Period::parse).is_some() {
        return None;
    }
    dates.read(&as_text(value)).ok().map(|reading| reading.period.as_in_a_pack())
}

/// Lookalikes are the last thing that a pack is given.
fn finished_ids(pack: &Value) -> Vec<String> {
    let entries = source::items(pack, "entries").iter().filter(|_| pack["lookalikes"].is_array());
    entries.filter_map(|entry| entry["id"].as_str()).map(str::to_owned).collect()
}
