//! CSV, TSV, pasted cells and plain lists.

use crate::author::import::table::{self, Table};
use crate::author::import::{Problem, layout};
use crate::author::{Error, Result};

/// The first wins a tie: a tab is never there by accident, and a comma often is.
const SEPARATORS: [u8; 4] = *b"\t;,|";

/// What stands between a term and its definition in a typed list.
const LIST_MARKS: [&str; 5] = [": ", " – ", " — ", " - ", " = "];

/// In bytes. What is longer, before such a mark, is a clause.
const LONGEST_LISTED_TERM: usize = 100;

/// How much of a file is tried with each separator.
const SAMPLE: usize = 1 << 16;
const SAMPLE_COLUMNS: usize = 50;

/// In bytes. Where lines are longer, and a space follows every comma, the commas are those of sentences.
const PROSE_LINE: usize = 60;

pub(super) fn read(text: &str) -> Result<Table> {
    let (text, declared) = match text.split_once('\n').map(|(line, rest)| (line.trim_matches('"').as_bytes(), rest)) {
        // Excel's own way to name the separator. It shows no row for that line.
        Some(([b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator @ ..0x80], rest)) => (rest, Some(*separator)),
        _ => (text, None),
    };
    let sample = sample(text);
    let fits = SEPARATORS.map(|separator| (Fit::of(sample, separator), separator));
    let (fit, likeliest) = fits.into_iter().rev().max_by_key(|(fit, _)| *fit).unwrap_or_default();
    let is_headed = fit.headings > 0;
    if declared.is_none()
        && !is_headed
        && let Some(mark) = list_mark(sample).filter(|_| likeliest != b'\t' || fit.even_rows == 0)
    {
        return list(text, mark);
    }
    // With no separator that most rows have, commas are part of the names.
    let separator = declared.unwrap_or(if !is_headed && fit.even_rows == 0 { b'\t' } else { likeliest });
    let mut table = parse(text, separator, usize::MAX)?;
    if separator == b'|' {
        table.rows.iter_mut().filter(|row| is_rule(row)).for_each(|row| row.fill(String::new()));
    }
    Ok(table)
}

fn sample(text: &str) -> &str {
    let end = (0..=SAMPLE.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    &text[..end]
}

/// How well a separator suits a file. Headings count before anything else.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// How many columns its headings name, if that is several.
    headings: usize,
    /// How many rows have the usual number of cells, if that is several and they are most of the rows.
    even_rows: usize,
}

impl Fit {
    fn of(sample: &str, separator: u8) -> Fit {
        let table = parse(sample, separator, SAMPLE_COLUMNS).unwrap_or_default();
        let is_long = sample.len() > PROSE_LINE * sample.lines().filter(|line| !line.is_empty()).count();
        let is_prose = separator == b',' && is_long && !has_bare_comma(sample);
        let mut widths: Vec<usize> =
            table.rows.iter().filter(|row| layout::filled(row).next().is_some()).map(Vec::len).collect();
        widths.sort_unstable();
        let usual = widths.chunk_by(|one, other| one == other).filter(|run| run[0] > 1).map(<[usize]>::len).max();
        let headings = layout::find_headings(&table.rows).map_or(0, |row| layout::heading_score(&table.rows[row]));
        Fit {
            headings: if headings > 1 { headings } else { 0 },
            even_rows: usual.filter(|&rows| 2 * rows > widths.len() && !is_prose).unwrap_or(0),
        }
    }
}

/// The line under a Markdown table's headings.
fn is_rule(row: &[String]) -> bool {
    row.iter().any(|cell| cell.contains("--")) && row.iter().all(|cell| cell.chars().all(|it| "-: ".contains(it)))
}

/// The mark that most lines have, before any separator: "Tithe: a tax, paid to the church".
fn list_mark(sample: &str) -> Option<&'static str> {
    let lines = || sample.lines().filter(|line| !line.trim().is_empty());
    let is_term =
        |term: &str| term.len() < LONGEST_LISTED_TERM && !term.contains(['\t', ';', '|', '"']) && !has_bare_comma(term);
    LIST_MARKS.into_iter().find(|mark| {
        let marked = lines().filter_map(|line| line.split_once(mark)).filter(|(term, _)| is_term(term));
        4 * marked.count() >= 3 * lines().count().max(1)
    })
}

/// In prose a space follows a comma.
fn has_bare_comma(text: &str) -> bool {
    text.split(',').skip(1).any(|after| !after.starts_with(' '))
}

fn list(text: &str, mark: &str) -> Result<Table> {
    let mut table = Table::default();
    for line in text.lines() {
        let line = ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line);
        table.push(line.splitn(2, mark).map(str::to_owned).collect())?;
    }
    Ok(table)
}

fn parse(text: &str, separator: u8, columns: usize) -> Result<Table> {
    let mut table = Table::default();
    let strict = make_strict(text, separator.into(), &mut table.problems)?;
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(strict.as_bytes());
    for record in reader.records() {
        let record = record.map_err(|error| Error::invalid(format!("It is damaged ({error}). Save it again.")))?;
        table.push(record.iter().take(columns).map(str::to_owned).collect())?;
    }
    Ok(table)
}

/// Quotes every cell properly. Left to itself the `csv` reader would skip empty lines, which a spreadsheet counts as
/// rows, miss a quote that follows a space, and let a stray quote swallow the rows below it.
fn make_strict(text: &str, separator: char, problems: &mut Vec<Problem>) -> Result<String> {
    let mut strict = String::with_capacity(text.len());
    let (mut rest, mut row, mut column, mut cells) = (text, 0, 0, 0);
    while !rest.is_empty() {
        let opening = rest.trim_start_matches(' ');
        let after = if let Some((cell, after)) = quoted(opening, separator) {
            strict += cell;
            after
        } else {
            let (cell, after) = rest.split_at(rest.find([separator, '\n']).unwrap_or(rest.len()));
            if opening.starts_with('"') && cell.matches('"').count() % 2 == 1 {
                let message = "A quotation mark opens this cell and none closes it, so it was read as text. Check it.";
                problems.push(Problem::warning(message).in_row(row).in_column(column));
            }
            strict.extend(["\"", &cell.replace('"', "\"\""), "\""]);
            after
        };
        cells += 1;
        table::check_room(cells, 0)?;
        let mut ending = after.chars();
        let mark = ending.next();
        strict.extend(mark);
        (row, column) = if mark == Some('\n') { (row + 1, 0) } else { (row, column + 1) };
        rest = ending.as_str();
    }
    Ok(strict)
}

/// The well-formed quoted cell that `text` begins with, and what follows it.
fn quoted(text: &str, separator: char) -> Option<(&str, &str)> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after_pair) => rest = after_pair,
            None => break,
        }
    }
    let after = rest.trim_start_matches(' ');
    (after.is_empty() || after.starts_with([separator, '\n'])).then_some((&text[..text.len() - rest.len()], after))
}
