//! A spreadsheet, a glossary or a timeline, read as a pack. `docs/importing.md` describes the result.
//!
//! Each of the `formats` becomes a table of text, so one reader serves them all, and a teacher can mend a cell of
//! any of them: bytes → `table` → sections with their columns (`layout`) → an `entry` for each `row` → a pack
//! (`assemble`). A file that is a pack already goes through `pack` instead. `matching` adds the rules afterwards.

mod assemble;
pub(super) mod cell;
mod dates;
mod entry;
mod formats;
mod headings;
mod ids;
mod kinds;
mod layout;
mod markup;
mod names;
mod naming;
mod pack;
mod problem;
mod row;
mod table;

pub(super) use assemble::read_each;
pub use problem::{Problem, Severity};
use serde::Serialize;
use serde_json::Value;
pub use table::{MAX_CELLS, MAX_COLUMNS};

use self::dates::Dates;
use self::formats::Content;
use self::table::Table;
use super::{Error, Result, source};

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Import {
    /// It holds the rows that have no error.
    pub pack: Value,
    pub problems: Vec<Problem>,
    /// The cells that the problems point to. A pack in our own format has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<Vec<Vec<String>>>,
    /// Whether the pack loads. Only JSON can stop it.
    pub is_valid: bool,
    /// The ids of the entries whose kind the file does not give.
    pub guessed: Vec<String>,
    /// The ids of the entries that come from a finished pack, and so need no rules added.
    pub finished: Vec<String>,
}

/// Knows a file by its content. The result may refer to the ids of `base`, a pack that is loaded with it.
pub fn from_file(bytes: &[u8], base: Option<&Value>) -> Result<Import> {
    let import = match formats::read(bytes)? {
        Content::Table(table) => assemble::read(table)?,
        Content::Pack(pack) => pack::read(pack),
    };
    Ok(validated(import, base))
}

pub fn from_rows(rows: Vec<Vec<String>>, base: Option<&Value>) -> Result<Import> {
    Ok(validated(assemble::read(Table::from_rows(rows)?)?, base))
}

/// Cells make a valid pack, but JSON that came with them, or in place of them, may not.
fn validated(mut import: Import, base: Option<&Value>) -> Import {
    let mut faults = source::engine(std::slice::from_ref(&import.pack)).err();
    if let Some(base) = base.filter(|_| faults.is_some()) {
        faults = source::engine(&[base.clone(), import.pack.clone()]).err();
    }
    import.is_valid = faults.is_none();
    import.problems.extend(faults.into_iter().flatten().map(|fault| Problem::error(fault.message).at(fault.place)));
    import
}

/// A date in any spelling that a cell may have, as a pack writes it.
pub fn read_date(text: &str) -> Result<String> {
    match Dates::default().read(text) {
        Ok(reading) => Ok(reading.period.as_in_a_pack()),
        Err(fault) => Err(Error::invalid(format!("{} {}", problem::quote(text), fault.cure()))),
    }
}

/// A pack's date in words that `read_date` reads back.
pub fn date_label(iso: &str) -> String {
    Dates::default().label(iso)
}
