//! The timeline's scale: true to time where most dates lie, with outlying ones set aside at its ends.

use std::ops::Range;

use crate::calendar::{Date, Period, month_number};

const YEAR: i32 = 366;
/// Room for a label such as "September 1848", in pixels.
const DATE_TICK: i32 = 110;
/// Room for a year's label.
const YEAR_TICK: i32 = 64;
/// Room for one outlying date and its year.
const OUTLIER: i32 = 48;

/// With more dates than this, most share a stop and every pixel counts.
const CROWD: usize = 40;

pub struct Axis {
    /// The items that are drawn to scale. Those before and after are outliers, spaced evenly.
    pub core: Range<usize>,
    /// The pixels that the core covers.
    pub pixels: Range<i32>,
    days: Range<i32>,
    whole: Range<i32>,
    count: usize,
}

impl Axis {
    /// `periods` is not empty, and is in order of first day.
    pub fn new(periods: &[Period], whole: Range<i32>) -> Axis {
        let fence = fence(periods);
        let before = |day: i32| periods.partition_point(|period| period.first_day() < day);
        let core = without_stragglers(periods, before(fence.start)..before(fence.end));
        let mut days = periods[core.start].first_day()..periods[core.end - 1].first_day();
        for period in periods[core.clone()].iter().filter(|period| period.is_range() && period.last_day() < fence.end) {
            days.end = days.end.max(period.last_day());
        }
        let tail = |count: usize| (count as i32 * OUTLIER).min(OUTLIER.max((whole.end - whole.start) / 8));
        let pixels = whole.start + tail(core.start)..whole.end - tail(periods.len() - core.end);
        Axis { core, pixels, days, whole, count: periods.len() }
    }

    /// Where a day falls, held within the core.
    pub fn x_of_day(&self, day: i32) -> i32 {
        scale(day, &self.days, &self.pixels)
    }

    pub fn x_of_item(&self, index: usize, period: Period) -> i32 {
        if index < self.core.start {
            scale(index as i32, &(0..self.core.start as i32), &(self.whole.start..self.pixels.start))
        } else if index >= self.core.end {
            scale(index as i32 + 1, &(self.core.end as i32..self.count as i32), &(self.pixels.end..self.whole.end))
        } else {
            self.x_of_day(period.first_day())
        }
    }

    /// Round dates within the core, as many as have room: days, months or years.
    pub fn ticks(&self) -> Vec<Date> {
        let (first, last) = (Date::from_day(self.days.start), Date::from_day(self.days.end));
        let length = i64::from(self.days.end - self.days.start);
        let width = i64::from((self.pixels.end - self.pixels.start).max(1));
        let steps_in = |pixels: i32, unit: i64| (length * i64::from(pixels) / width / unit) as i32 + 1;
        let month_of = |date: Date| month_number(date.year(), date.month());
        let (days, months) = (steps_in(DATE_TICK + 20, 1), steps_in(DATE_TICK, 30));
        let (numbers, step, date): (_, _, fn(i32) -> Date) = if days <= 14 {
            (self.days.start..=self.days.end, days, Date::from_day)
        } else if let Some(step) = [1, 2, 3, 4, 6].into_iter().find(|&step| step >= months) {
            (month_of(first)..=month_of(last), step, Date::from_month)
        } else {
            (first.year()..=last.year(), round_up(steps_in(YEAR_TICK, 365)), Date::of_year)
        };
        let mut ticks = Vec::new();
        for multiple in numbers.start().div_euclid(step)..=numbers.end().div_euclid(step) {
            // There is no year 0, so round years before it lie one further on: 100 BC is -99.
            let is_bc = date(multiple * step) == Date::of_year(multiple * step) && multiple * step <= 0;
            let tick = date(multiple * step + i32::from(is_bc && step > 1));
            ticks.extend((self.days.start..=self.days.end).contains(&tick.first_day()).then_some(tick));
        }
        ticks
    }
}

/// The days that are drawn to scale: the shortest stretch that holds two thirds of the dates, and a margin.
fn fence(periods: &[Period]) -> Range<i32> {
    let most = (periods.len() * 2).div_ceil(3);
    let stretches = periods.windows(most).map(|window| window[0].first_day()..window[most - 1].first_day());
    let shortest = stretches.min_by_key(|stretch| stretch.end - stretch.start).unwrap_or_default();
    let length = (shortest.end - shortest.start).max(YEAR);
    // If all the dates fit in three times that length, none is far enough out to be worth a break in the scale.
    let fits = periods[periods.len() - 1].first_day() - periods[0].first_day() <= 3 * length;
    let margin = if fits { 3 * length } else { length * 5 / 4 };
    shortest.start - margin..shortest.end + margin
}

/// On a crowded axis, a lone date at either end is not worth an eighth of the width.
fn without_stragglers(periods: &[Period], mut core: Range<usize>) -> Range<usize> {
    let day = |index: usize| periods[index].first_day();
    let widest_gap = (day(core.end - 1) - day(core.start)).max(YEAR) / 8;
    while core.len() > CROWD && day(core.start + 1) - day(core.start) > widest_gap {
        core.start += 1;
    }
    while core.len() > CROWD && day(core.end - 1) - day(core.end - 2) > widest_gap {
        core.end -= 1;
    }
    core
}

/// The least of 1, 2, 5, 10, 20 and so on that reaches `number`.
fn round_up(number: i32) -> i32 {
    match number {
        ..=2 => number,
        3..=5 => 5,
        _ => 10 * round_up((number + 9) / 10),
    }
}

/// Maps `value` from one range to the other, and holds it within. An empty range maps to the middle.
pub fn scale(value: i32, from: &Range<i32>, to: &Range<i32>) -> i32 {
    let (length, width) = (i64::from(from.end - from.start), i64::from(to.end - to.start));
    let offset = if length > 0 { i64::from(value - from.start).max(0).min(length) * width / length } else { width / 2 };
    to.start + offset as i32
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::view::fixture::periods;

    fn ticks(dates: &str, width: i32) -> Vec<String> {
        Axis::new(&periods(dates), 0..width).ticks().into_iter().map(Date::label).collect()
    }

    #[test]
    fn outlying_dates_do_not_squash_the_axis() {
        let axis = Axis::new(&periods("-0043 1917-03 1917-04 1917-07 1917-09 1917-11 2023"), 0..1000);
        assert_eq!((axis.core, axis.pixels), (1..6, 48..952));
    }

    #[test]
    fn a_straggler_is_set_aside_only_from_a_crowd() {
        let dates = |step| (1900..1960).step_by(step).fold("1875".to_owned(), |all, year| format!("{all} {year}"));
        assert_eq!(Axis::new(&periods(&dates(1)), 0..1000).core.start, 1);
        assert_eq!(Axis::new(&periods(&dates(10)), 0..1000).core.start, 0);
    }

    #[test]
    fn evenly_spread_dates_are_all_drawn_to_scale() {
        for dates in ["1917", "1066 1917", "1878 1917 1953", "1900 1910 1920 1930 1940 1950"] {
            assert_eq!(Axis::new(&periods(dates), 0..1000).pixels, 0..1000, "{dates}");
        }
    }

    #[test]
    fn a_span_of_centuries_does_not_stretch_the_axis() {
        let axis = Axis::new(&periods("1917/2400 1918 1920"), 0..1000);
        assert_eq!(axis.x_of_day(Date::of_year(1920).first_day()), 1000);
    }

    #[test]
    fn ticks_are_round_dates_in_a_unit_that_suits() {
        assert_eq!(ticks("1878 1940", 300), ["1880", "1900", "1920", "1940"]);
        assert_eq!(ticks("1917-03-08 1917-11-07", 400), ["April 1917", "July 1917", "October 1917"]);
        assert_eq!(ticks("1917-11-06 1917-11-08", 600), ["6 November 1917", "7 November 1917", "8 November 1917"]);
        assert_eq!(ticks("-0263 0150", 300), ["200 BC", "100 BC", "AD 1", "100"]);
    }
}
