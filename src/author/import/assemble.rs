//! A whole table as a pack. `entry` reads each row by itself, and this adds what takes all of them: dropping copies,
//! giving ids, and linking related entries.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::dates;
use super::entry::{self, Fields};
use super::headings::Role;
use super::ids::Ids;
use super::layout::{self, Section};
use super::problem::quote;
use super::row::Row;
use super::table::Table;
use super::{Import, Problem, Severity, cell, names};
use crate::author::{Error, Result};
use crate::pack::{FORMAT, MAX_ENTRIES};

pub(super) fn read(mut table: Table) -> Result<Import> {
    let mut problems = std::mem::take(&mut table.problems);
    let sections = layout::sections(&table.rows, &mut problems)?;
    let mut rows: Vec<Row> = sections.iter().flat_map(|section| rows_of(&table, section)).collect();
    if rows.iter().filter(|row| !entry::is_title(row)).count() > MAX_ENTRIES {
        return Err(Error::invalid(format!("It has more than the limit of {MAX_ENTRIES} entries. Split it.")));
    }

    let mut pack = Fields::from_iter([("format".to_owned(), json!(FORMAT))]);
    let mut entries = read_rows(&mut rows, &mut pack);
    drop_copies(&mut entries, &mut rows, &table);
    give_ids(&mut entries, &mut rows);
    relate(&mut entries, &mut rows);
    let ids_of = |chosen: &dyn Fn(&Row) -> bool| {
        entries.iter().filter(|entry| chosen(&rows[entry.row])).map(|entry| entry.text("id").to_owned()).collect()
    };
    let guessed = ids_of(&|row| row.is_kind_guessed);
    let finished = ids_of(&entry::is_from_pack);
    problems.extend(rows.into_iter().flat_map(|row| row.problems));
    let has_title_row = pack.len() > 1;
    let has_error = problems.iter().any(|problem| problem.severity == Severity::Error);
    if entries.is_empty() && !has_title_row && !has_error {
        problems.push(Problem::error("It has no entries. Add a row for each term, under the headings."));
    }
    pack.insert("entries".to_owned(), entries.into_iter().map(|entry| Value::Object(entry.fields)).collect());

    problems.sort_by_key(|problem| (problem.row, problem.column_index));
    problems.iter_mut().for_each(|problem| table.locate(problem));
    Ok(Import { pack: Value::Object(pack), problems, table: Some(table.rows), is_valid: true, guessed, finished })
}

struct Entry {
    /// An index into the rows that have text.
    row: usize,
    fields: Fields,
}

impl Entry {
    fn text(&self, field: &str) -> &str {
        self.fields.get(field).and_then(Value::as_str).unwrap_or_default()
    }
}

fn rows_of<'a>(table: &'a Table, section: &'a Section) -> impl Iterator<Item = Row<'a>> {
    let rows = section.rows.clone().map(move |index| Row::new(index, &table.rows[index], section));
    rows.filter(|row| layout::filled(row.cells).next().is_some())
}

/// The rows' entries. A title row's fields go into `pack`.
fn read_rows(rows: &mut [Row], pack: &mut Fields) -> Vec<Entry> {
    let dates = dates::survey(rows);
    let mut entries = Vec::new();
    // The section in which a row such as "People" was last seen, and the kind that it announced.
    let mut announced = None;
    for (index, row) in rows.iter_mut().enumerate() {
        if entry::is_title(row) {
            pack.append(&mut entry::read_title(row));
        } else if let Some(kind) = layout::caption(row.cells).filter(|_| row.section.columns.len() > 1) {
            announced = Some((row.section.rows.start, kind));
            let text = layout::filled(row.cells).map(|(_, text)| quote(text)).collect::<String>();
            let message = format!("{text} was read as a heading for the rows below. If it is a term, define it.");
            row.problems.push(Problem::warning(message).in_row(row.index));
        } else if fits_under_headings(row) {
            let announced = announced.filter(|&(start, _)| start == row.section.rows.start).map(|(_, kind)| kind);
            let fields = entry::read(row, &dates, announced.or(row.section.kind));
            entries.extend(fields.map(|fields| Entry { row: index, fields }));
        }
    }
    entries
}

/// A separator that was not quoted moves the cells after it into the wrong columns.
fn fits_under_headings(row: &mut Row) -> bool {
    let width = row.section.headings.len();
    let Some((column, text)) = layout::filled(row.cells).find(|&(column, _)| width > 0 && column >= width) else {
        return true;
    };
    let message = format!(
        "{} lies beyond the last heading, so a cell may have been split at a comma. Join its parts again; in a text \
         file, put it in double quotes.",
        quote(text)
    );
    row.problems.push(Problem::error(message).in_row(row.index).in_column(column));
    false
}

/// Two entries of one name both stay, unless they are the same in every way.
fn drop_copies(entries: &mut Vec<Entry>, rows: &mut [Row], table: &Table) {
    let (mut contents, mut names) = (HashMap::new(), HashMap::new());
    entries.retain(|entry| {
        let row = &mut rows[entry.row];
        let content = json!([entry.fields, entry::own_id(row), row.raw(Role::Related)]).to_string();
        let original = *contents.entry(content).or_insert(row.index);
        let namesake = *names.entry(entry.text("name").to_owned()).or_insert(row.index);
        if original != row.index {
            row.warn(Role::Name, &format!("repeats {} exactly, so it is in the pack once.", table.row_name(original)));
        } else if namesake != row.index && !entry::is_from_pack(row) {
            let other = table.row_name(namesake);
            row.warn(Role::Name, &format!("is also the name in {other}. Both were kept; dates help to part them."));
        }
        original == row.index
    });
}

/// The ids that rows bring are kept, since rules refer to them.
fn give_ids(entries: &mut [Entry], rows: &mut [Row]) {
    let mut ids = Ids::default();
    let mut keep = |entry: &Entry| {
        let row = &mut rows[entry.row];
        let id = entry::own_id(row)?;
        let is_free = ids.reserve(&id);
        if !is_free {
            row.warn(Role::Id, "is the id of an earlier row, so this one was given another.");
        }
        is_free.then_some(id)
    };
    let kept: Vec<Option<String>> = entries.iter().map(&mut keep).collect();
    for (entry, id) in entries.iter_mut().zip(kept) {
        let id = id.unwrap_or_else(|| ids.make(entry.text("name")));
        entry.fields.shift_insert(0, "id".to_owned(), id.into());
    }
}

/// A "See also" column names other rows.
fn relate(entries: &mut [Entry], rows: &mut [Row]) {
    if entries.iter().all(|entry| rows[entry.row].raw(Role::Related).is_empty()) {
        return;
    }
    let mut ids: HashMap<String, String> = HashMap::new();
    let aliases = entries.iter().flat_map(|entry| {
        let aliases = entry.fields.get("aliases").and_then(Value::as_array).into_iter().flatten();
        aliases.filter_map(Value::as_str).map(move |alias| (alias, entry))
    });
    let own = |field: &'static str| entries.iter().map(move |entry| (entry.text(field), entry));
    for (name, entry) in own("name").chain(own("id")).chain(aliases) {
        ids.entry(cell::key(name)).or_insert_with(|| entry.text("id").to_owned());
    }
    for entry in entries {
        let row = &mut rows[entry.row];
        let mut related = Vec::new();
        for name in names::split(&cell::lines(row.raw(Role::Related))) {
            match ids.get(&cell::key(&name)) {
                _ if cell::is_placeholder(&name) => {}
                Some(id) => related.push(id),
                None => {
                    let message = format!("{} is not in the pack, so it is not linked. Check its row.", quote(&name));
                    row.report(Role::Related, Problem::warning(message));
                }
            }
        }
        if !related.is_empty() {
            entry.fields.insert("related".to_owned(), json!(related));
        }
    }
}

/// The fields that each row gives by itself, with none for a row that has an error.
pub(in crate::author) fn read_each(rows: &[Vec<String>]) -> Result<Vec<Fields>> {
    let sections = layout::sections(&rows[..1], &mut Vec::new())?;
    let mut rows: Vec<Row> = rows.iter().enumerate().skip(1).map(|(at, it)| Row::new(at, it, &sections[0])).collect();
    let dates = dates::survey(&rows);
    let read = |row: &mut Row| match entry::is_title(row) {
        true => entry::read_title(row),
        false => entry::read(row, &dates, None).unwrap_or_default(),
    };
    Ok(rows.iter_mut().map(read).collect())
}
