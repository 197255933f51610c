//! Divides a table into sections, and gives each column of a section its role.

mod heading_row;
mod unheaded;

use std::ops::Range;

use self::heading_row::starts_again;
pub(super) use self::heading_row::{find_headings, heading_score};
use super::headings::{self, Heading, Role};
use super::problem::quote;
use super::{Problem, cell, kinds};
use crate::author::{Error, Result};
use crate::pack::Kind;

/// How many rows with text may stand above the headings, and how many are read to guess at columns.
const OPENING_ROWS: usize = 30;

/// Rows under one set of headings. A workbook has a section for each sheet.
pub(super) struct Section {
    pub rows: Range<usize>,
    /// Empty where the table has none.
    pub headings: Vec<String>,
    pub columns: Vec<(Role, usize)>,
    /// What its rows are unless they say otherwise.
    pub kind: Option<Kind>,
}

impl Section {
    pub fn column(&self, role: Role) -> Option<usize> {
        self.columns.iter().find(|(own, _)| *own == role).map(|&(_, column)| column)
    }

    pub fn is_timeline(&self) -> bool {
        self.column(Role::Name).and_then(|name| self.headings.get(name)).is_some_and(|it| cell::key(it) == "headline")
    }

    fn has_names(&self) -> bool {
        self.column(Role::Name).or(self.column(Role::Surname)).is_some()
    }

    fn is_dated(&self) -> bool {
        self.column(Role::Date).or(self.column(Role::Year)).is_some()
    }
}

/// The cells that are not blank, each with its column.
pub(super) fn filled(row: &[String]) -> impl Iterator<Item = (usize, &String)> {
    row.iter().enumerate().filter(|(_, cell)| !cell::is_blank(cell))
}

pub(super) fn sections(rows: &[Vec<String>], problems: &mut Vec<Problem>) -> Result<Vec<Section>> {
    let Some(first) = find_headings(rows) else { return Ok(vec![unheaded::section(rows, problems)?]) };
    let mut starts = vec![first];
    for row in first + 1..rows.len() {
        if starts_again(rows, row, starts[starts.len() - 1]) {
            starts.push(row);
        }
    }
    let caption_above = |start: usize| caption(&rows[start.checked_sub(1)?]);
    // A section's top is its caption, or else its headings.
    let top = |start: usize| if caption_above(start).is_some() { start - 1 } else { start };
    for (row, cells) in rows[..top(first)].iter().enumerate() {
        if let Some((_, text)) = filled(cells).next() {
            problems.push(above_the_headings(text).in_row(row));
        }
    }
    let mut sections = Vec::new();
    for (index, &start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).map_or(rows.len(), |&next| top(next));
        let mut section = headed(rows, start..end.max(start + 1), problems)?;
        // A list of "terms" or "ideas" holds people too.
        section.kind = section.kind.or(caption_above(start)).filter(|&kind| kind != Kind::Idea);
        sections.push(section);
    }
    Ok(sections)
}

pub(super) fn above_the_headings(text: &str) -> Problem {
    Problem::warning(format!("{} is above the headings, so it was not read as an entry.", quote(text)))
}

/// The kind that a row such as "People" announces.
pub(super) fn caption(row: &[String]) -> Option<Kind> {
    let [(_, text)] = filled(row).collect::<Vec<_>>()[..] else { return None };
    let key = cell::key(text);
    let key = key.strip_prefix("key ").unwrap_or(&key);
    kinds::named(key).filter(|_| key.ends_with('s') || matches!(key, "people" | "timeline"))
}

/// The section whose headings are the first row of `span`.
fn headed(rows: &[Vec<String>], span: Range<usize>, problems: &mut Vec<Problem>) -> Result<Section> {
    let (header, body) = (span.start, span.start + 1..span.end);
    let mut found: Vec<(usize, Heading)> =
        filled(&rows[header]).filter_map(|(column, cell)| Some((column, headings::read(cell)?))).collect();
    found.sort_by_key(|(_, heading)| heading.rank);
    let headings = rows[header].iter().map(|cell| cell::plain(cell)).collect();
    let mut section = Section { rows: body.clone(), headings, columns: Vec::new(), kind: None };
    for (column, heading) in found {
        if matches!(heading.role, Role::Aliases | Role::Unused) || section.column(heading.role).is_none() {
            section.columns.push((heading.role, column));
            section.kind = section.kind.or(heading.kind);
        }
    }

    let mut spare: Vec<usize> = (0..rows[header].len())
        .filter(|&column| section.columns.iter().all(|&(_, own)| own != column))
        .filter(|&column| rows[body.clone()].iter().any(|row| row.get(column).is_some_and(|it| !cell::is_blank(it))))
        .collect();
    let problem = |column: usize, message: &str| {
        let heading = Some(cell::plain(&rows[header][column])).filter(|heading| !heading.is_empty());
        Problem { column: heading, ..Problem::warning(message).in_row(header).in_column(column) }
    };
    if !section.has_names() {
        let wordy = spare.iter().position(|&column| sample(&rows[body.clone()], column).any(has_letters));
        if let Some(column) = wordy.map(|index| spare.remove(index)) {
            section.columns.push((Role::Name, column));
            problems.push(problem(column, "This column was read as the names. If it is not, head theirs \"Term\"."));
        } else if !is_chronology(&section) {
            return Err(Error::invalid("No column holds the names. Add one, and head it \"Term\" or \"Name\"."));
        }
    }
    let message = "This column was left out. To use it, head it Term, Also known as, Definition, Type, Date or Link.";
    problems.extend(spare.into_iter().map(|column| problem(column, message)));
    if section.column(Role::Born).or(section.column(Role::Surname)).is_some() && !section.is_dated() {
        section.kind = Some(Kind::Person);
    } else if section.is_timeline() || !section.has_names() {
        section.kind = Some(Kind::Event);
    }
    Ok(section)
}

/// Dates and what happened on them, with no titles.
fn is_chronology(section: &Section) -> bool {
    let is_glossary = section.column(Role::Aliases).or(section.column(Role::Kind)).is_some();
    section.is_dated() && section.column(Role::Summary).is_some() && !is_glossary
}

fn has_letters(cell: &str) -> bool {
    cell.chars().any(char::is_alphabetic)
}

/// The first of a column's cells that are not blank.
fn sample(rows: &[Vec<String>], column: usize) -> impl Iterator<Item = &str> {
    let cells = rows.iter().filter_map(move |row| row.get(column));
    cells.map(String::as_str).filter(|cell| !cell::is_blank(cell)).take(OPENING_ROWS)
}
