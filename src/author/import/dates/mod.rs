//! Dates in cells. The engine's grammar reads those in words; this adds what only a spreadsheet holds.
//!
//! A cell is tidied by `spelling`, then read by `numeric` or else by the grammar. Where it could be two dates, the
//! table's `habits` choose. `columns` joins a row's cells into one period.

mod columns;
mod habits;
mod numeric;
mod spelling;

pub(super) use self::columns::{of_row, survey};
use self::habits::Habits;
use crate::author::phrase::ENGLISH;
use crate::calendar::{Date, Period};
use crate::find::date_alone;

/// In bytes: more than a range of two dates in full, each with its weekday and time.
const LONGEST: usize = 120;

const NOT_A_DATE: &str = "is not a date. Write it like 1848, 22 February 1848, 1848-1852 or 44 BC.";

/// Reads the dates of one file. The default has seen no others, so it refuses whatever is ambiguous.
#[derive(Default)]
pub struct Dates {
    habits: Habits,
}

pub struct Reading {
    pub period: Period,
    /// What had to be assumed, in words that follow the quoted cell.
    pub assumed: Option<String>,
}

/// Why a cell could not be read, in words that follow its quoted value.
pub enum Fault {
    Unreadable,
    Wrong(String),
    /// A date, but one that could be either of two.
    Ambiguous(String),
}

impl Fault {
    pub(super) fn cure(&self) -> &str {
        match self {
            Fault::Unreadable => NOT_A_DATE,
            Fault::Wrong(cure) | Fault::Ambiguous(cure) => cure,
        }
    }
}

type Read = Result<Reading, Fault>;

impl Reading {
    fn sure(period: impl Into<Period>) -> Reading {
        Reading { period: period.into(), assumed: None }
    }

    fn assumed(date: Date, reason: &str) -> Reading {
        Reading { period: date.into(), assumed: Some(format!("was read as {}, {reason}", date.label())) }
    }
}

impl Dates {
    /// Learns from all of a file's dates how to read those that are ambiguous alone.
    pub fn among(cells: &[String]) -> Dates {
        let mut dates = Dates::default();
        let cells = cells.iter().filter(|cell| cell.len() <= LONGEST);
        cells.clone().for_each(|cell| dates.habits.note_form(&spelling::normalise(cell).text));
        let sure = cells.filter_map(|cell| dates.read(cell).ok()).filter(|reading| reading.assumed.is_none());
        let years = sure.flat_map(|reading| [reading.period.start.year(), reading.period.end.year()]).collect();
        dates.habits.note_years(years);
        dates
    }

    pub fn is_date(&self, text: &str) -> bool {
        !matches!(self.read(text), Err(Fault::Unreadable))
    }

    pub fn read(&self, text: &str) -> Read {
        if text.len() > LONGEST {
            return Err(Fault::Unreadable);
        }
        let written = spelling::normalise(text);
        let mut reading = match (self.date_or_range(&written.text), spelling::before_remark(&written.text)) {
            (Err(Fault::Unreadable), Some(date)) => {
                let period = self.date_or_range(date.trim())?.period;
                let assumed = format!("was read as {}, without the words in brackets.", period.label());
                Reading { period, assumed: Some(assumed) }
            }
            (Err(Fault::Unreadable), None) if spelling::is_not_a_life(&written.text) => {
                let cure = "is not a whole life or an event. Give the birth and death, or move it to the definition.";
                return Err(Fault::Wrong(cure.to_owned()));
            }
            (read, _) => read?,
        };
        reading.period.approximate |= written.approximate;
        reading.period.open |= written.open && !reading.period.is_range();
        Ok(reading)
    }

    /// A pack's date in words, where those are read back as the same date.
    pub fn label(&self, iso: &str) -> String {
        let exact = |period: Period| {
            Some(period.label()).filter(|label| self.read(label).is_ok_and(|read| read.period == period))
        };
        Period::parse(iso).and_then(exact).unwrap_or_else(|| iso.to_owned())
    }

    fn date_or_range(&self, text: &str) -> Read {
        self.single(text).or_else(|fault| match fault {
            Fault::Unreadable => self.range(text),
            fault => Err(fault),
        })
    }

    /// One date, or a range that the grammar knows.
    fn single(&self, text: &str) -> Read {
        if let Some(read) = numeric::read(text, &self.habits) {
            return read;
        }
        date_alone(text, &ENGLISH).map(Reading::sure).ok_or(Fault::Unreadable)
    }

    /// Two dates of any spelling, with a dash, a stroke or a word between them.
    fn range(&self, text: &str) -> Read {
        let mut fault = Fault::Unreadable;
        for (from, to) in spelling::halves(text) {
            let shares_era = to.ends_with(" BC") && !from.contains("BC") && !from.contains("AD");
            let from = if shares_era { format!("{from} BC") } else { from.to_owned() };
            match (self.single(&from), self.single(to)) {
                (Ok(start), Ok(end)) => return span(start, end),
                (Err(Fault::Unreadable), _) | (_, Err(Fault::Unreadable)) => {}
                (Err(found), _) | (_, Err(found)) => fault = found,
            }
        }
        Err(fault)
    }
}

fn span(start: Reading, end: Reading) -> Read {
    let approximate = start.period.approximate || end.period.approximate;
    let period = Period { approximate, ..Period::new(start.period.start, end.period.end) };
    if period.first_day() > period.last_day() {
        return Err(Fault::Wrong("ends before it begins. Put the earlier date first, or add BC.".to_owned()));
    }
    Ok(Reading { period, assumed: start.assumed.or(end.assumed) })
}
