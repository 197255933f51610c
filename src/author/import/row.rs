//! One row's cells, by role, and the problems found in them.

use super::headings::Role;
use super::layout::Section;
use super::problem::quote;
use super::{Problem, Severity, cell};

pub(super) struct Row<'a> {
    pub index: usize,
    pub cells: &'a [String],
    pub section: &'a Section,
    pub problems: Vec<Problem>,
    /// Nothing in the file gives its kind.
    pub is_kind_guessed: bool,
}

impl<'a> Row<'a> {
    pub fn new(index: usize, cells: &'a [String], section: &'a Section) -> Row<'a> {
        Row { index, cells, section, problems: Vec::new(), is_kind_guessed: false }
    }

    /// As the file holds them. Only aliases have more than one column.
    pub fn each(&self, role: Role) -> impl Iterator<Item = &'a str> + use<'a> {
        let (cells, columns) = (self.cells, self.section.columns.iter());
        columns.filter(move |(own, _)| *own == role).filter_map(move |&(_, column)| Some(cells.get(column)?.as_str()))
    }

    pub fn raw(&self, role: Role) -> &'a str {
        self.each(role).next().unwrap_or_default()
    }

    pub fn text(&self, role: Role) -> String {
        cell::plain(self.raw(role))
    }

    /// `None` for an empty cell, and for one that says "n/a" or the like.
    pub fn given(&self, role: Role) -> Option<String> {
        Some(self.text(role)).filter(|text| !cell::is_placeholder(text))
    }

    pub fn heading(&self, role: Role) -> Option<&'a str> {
        let heading = self.section.headings.get(self.section.column(role)?)?;
        Some(heading.as_str()).filter(|heading| !heading.is_empty())
    }

    pub fn report(&mut self, role: Role, problem: Problem) {
        let (column, column_index) = (self.heading(role).map(str::to_owned), self.section.column(role));
        self.problems.push(Problem { column, column_index, ..problem.in_row(self.index) });
    }

    /// `rest` follows the cell's quoted value.
    pub fn refuse(&mut self, role: Role, rest: &str) {
        self.report(role, Problem::error(format!("{} {rest}", quote(&self.text(role)))));
    }

    /// `rest` follows the cell's quoted value.
    pub fn warn(&mut self, role: Role, rest: &str) {
        self.report(role, Problem::warning(format!("{} {rest}", quote(&self.text(role)))));
    }

    pub fn has_error(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity == Severity::Error)
    }
}
