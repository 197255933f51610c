//! Dates in cells. The engine's grammar reads those in words; this adds what only a spreadsheet holds.

mod habits;
mod numeric;
mod spelling;

use self::habits::Habits;
use super::headings::Role;
use super::row::Row;
use super::{Problem, cell};
use crate::author::phrase::ENGLISH;
use crate::calendar::{Date, MONTHS, Period, Precision};
use crate::find::date_alone;

/// In bytes: more than a range of two dates in full, each with its weekday and time.
const LONGEST: usize = 120;

const NOT_A_DATE: &str = "is not a date. Write it like 1848, 22 February 1848, 1848-1852 or 44 BC.";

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
        let mut reading = match (self.whole(&written.text), spelling::before_remark(&written.text)) {
            (Err(Fault::Unreadable), Some(date)) => {
                let period = self.whole(date.trim())?.period;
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

    fn whole(&self, text: &str) -> Read {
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

/// As a pack writes it.
pub fn iso(period: Period) -> String {
    match (period.approximate, period.open) {
        (false, _) => period.iso(),
        (true, false) => period.iso() + "~",
        (true, true) => period.start.iso() + "~/..",
    }
}

/// The columns that one date may be spread over.
struct Parts {
    whole: Role,
    year: Role,
    month: Role,
    day: Role,
}

const START: Parts = Parts { whole: Role::Date, year: Role::Year, month: Role::Month, day: Role::Day };
const END: Parts = Parts { whole: Role::End, year: Role::EndYear, month: Role::EndMonth, day: Role::EndDay };

pub(super) fn survey(rows: &[Row]) -> Dates {
    let roles = [Role::Date, Role::Year, Role::End, Role::EndYear, Role::Born, Role::Died];
    let cells: Vec<String> = rows.iter().flat_map(|row| roles.map(|role| row.given(role))).flatten().collect();
    let mut dates = Dates::among(&cells);
    // The old TimelineJS template asks for the American order.
    dates.habits.is_american =
        rows.first().is_some_and(|row| row.section.is_timeline() && row.section.column(Role::Media).is_some());
    dates
}

pub(super) fn of_row(row: &mut Row, dates: &Dates) -> Option<Period> {
    let life = row.given(Role::Born).is_some() && row.given(START.whole).or(row.given(START.year)).is_none();
    let start = if life { in_cell(row, Role::Born, dates) } else { in_parts(row, &START, dates) };
    let last = [Role::Died, END.whole, END.year].into_iter().find(|&role| row.given(role).is_some());
    let Some(last) = last else {
        // With no column for it, a death is unknown; with an empty one, it has not happened. Both are open.
        return start.map(|start| Period { open: start.open || life && !start.is_range(), ..start });
    };
    if spelling::is_ongoing(&row.text(last)) {
        return start.map(|start| Period { open: !start.is_range(), ..start });
    }
    let end = if last == Role::Died { in_cell(row, last, dates) } else { in_parts(row, &END, dates) }?;
    let Some(start) = start else {
        if !row.has_error() {
            row.warn(last, "was left out, because the row has no first date. Add one; \"c. 1850\" will do.");
        }
        return None;
    };
    span(Reading::sure(start), Reading::sure(end)).map(|reading| reading.period).ok().or_else(|| {
        row.refuse(last, &format!("is before the start, {}. Mend one of them.", start.label()));
        None
    })
}

fn in_cell(row: &mut Row, role: Role, dates: &Dates) -> Option<Period> {
    let mut text = row.given(role)?;
    let heading = cell::key(row.heading(role).unwrap_or_default());
    let words: Vec<&str> = heading.split(' ').collect();
    let before_christ = words.iter().any(|word| matches!(*word, "bc" | "bce"));
    if before_christ && !words.iter().any(|word| matches!(*word, "ad" | "ce")) && !spelling::has_era(&text) {
        text += " BC";
    }
    settle(row, role, dates.read(&text))
}

fn settle(row: &mut Row, role: Role, read: Read) -> Option<Period> {
    let reading = read.map_err(|fault| row.refuse(role, fault.cure())).ok()?;
    if let Some(assumed) = &reading.assumed {
        row.warn(role, assumed);
    }
    Some(reading.period)
}

fn in_parts(row: &mut Row, parts: &Parts, dates: &Dates) -> Option<Period> {
    match (row.given(parts.whole), row.given(parts.year)) {
        // "14 July" under Date, and 1789 under Year.
        (Some(day), Some(year)) if !dates.is_date(&day) => {
            settle(row, parts.whole, dates.read(&format!("{day} {year}")))
        }
        (Some(day), Some(_)) if day.len() <= 2 && row.given(parts.month).is_some() => {
            with_month(row, &Parts { day: parts.whole, ..*parts }, dates)
        }
        (Some(_), _) => in_cell(row, parts.whole, dates),
        (None, _) => with_month(row, parts, dates),
    }
}

fn with_month(row: &mut Row, parts: &Parts, dates: &Dates) -> Option<Period> {
    let given = |role: Role| row.given(role).filter(|text| !text.trim_matches('0').is_empty());
    let (month, day) = (given(parts.month), given(parts.day));
    let year = in_cell(row, parts.year, dates);
    let Some(month) = month else {
        if day.is_some() {
            row.warn(parts.day, "was left out, because the row has no month. Add the month.");
        }
        return year;
    };
    let Some(month) = spelling::month(&month).or_else(|| whole_number(&month).filter(|month| (1..=12).contains(month)))
    else {
        row.refuse(parts.month, "is not a month. Write a number from 1 to 12, or the month's name.");
        return None;
    };
    let Some(year) = year.filter(|year| !year.is_range() && year.start.precision() == Precision::Year) else {
        if !row.has_error() {
            row.report(parts.year, Problem::error("The row has a month, so this must be one year, such as 1848."));
        }
        return None;
    };
    let number = day.map(|day| whole_number(day.trim_end_matches(char::is_alphabetic)).filter(|&day| day > 0));
    let date = Date::new(year.start.year(), month, number.flatten().unwrap_or(0));
    if number.is_some() && date.precision() != Precision::Day {
        row.refuse(parts.day, &format!("is not a day of {}. Mend it, or empty it.", MONTHS[usize::from(month) - 1]));
        return None;
    }
    Some(Period { approximate: year.approximate, ..date.into() })
}

/// A column with gaps is often saved as fractions: "7.0".
fn whole_number(text: &str) -> Option<u8> {
    text.strip_suffix(".0").unwrap_or(text).trim_end_matches('.').parse().ok()
}
