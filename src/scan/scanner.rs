//! A scan in small steps, over a document that may change.
//!
//! Each passage is first read for candidates, which depend on nothing else and are kept. It is then
//! resolved, once enough of what follows has been read to tell what the page is about. So the top of a
//! book is final long before its end is read, and after an edit only the new text is read again.

use std::ops::Range;
use std::rc::Rc;

use super::{Engine, Findings};
use crate::calendar::Date;
use crate::find::{Candidates, Corrections, DateCandidate};
use crate::resolve::{Evidence, Story, Surroundings, TOPICS};
use crate::text::{Cursor, Span, slice};

/// How many tokens on either side of a passage say what the page is about.
const PAGE: u32 = 1500;
/// How many say what the lines around it are about.
const NEAR: u32 = 40;

/// A document as a list of runs, each the joined text of one block.
pub struct Scanner {
    engine: Rc<Engine>,
    runs: Vec<Run>,
    progress: Progress,
    /// No more runs will be pushed.
    closed: bool,
}

impl Scanner {
    pub fn new(engine: Rc<Engine>) -> Self {
        Scanner { engine, runs: Vec::new(), progress: Progress::default(), closed: false }
    }

    /// Appends a run.
    pub fn push(&mut self, text: String) {
        self.runs.push(Run::new(text));
    }

    /// Says that no more runs follow, so that the last passages can be resolved.
    pub fn close(&mut self) {
        self.closed = true;
    }

    /// Replaces some runs. The others keep their findings until they are settled again.
    pub fn splice(&mut self, runs: Range<usize>, texts: Vec<String>) {
        let after = self.runs.split_off(runs.end);
        self.runs.truncate(runs.start);
        texts.into_iter().for_each(|text| self.push(text));
        self.runs.extend(after);
        self.progress = Progress { corrections: std::mem::take(&mut self.progress.corrections), ..Progress::default() };
    }

    /// Reads or resolves one passage. Returns false when there is nothing to do.
    pub fn step(&mut self) -> bool {
        self.progress.step(&self.engine, &mut self.runs, self.closed)
    }

    /// The runs before this index have their final findings.
    pub fn settled(&self) -> usize {
        self.progress.read.get(self.progress.resolved).map_or(self.progress.run, |place| place.run)
    }

    pub fn len(&self) -> usize {
        self.runs.len()
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn text(&self, run: usize) -> &str {
        &self.runs[run].text
    }

    /// The words at `span` of a run. It counts from their passage, so a long run is no slower.
    pub fn quote(&self, run: usize, span: Span) -> &str {
        let Run { text, passages, .. } = &self.runs[run];
        let begun = passages.partition_point(|read| read.passage.start.unit <= span.start);
        let from = passages[..begun].last().map_or(Cursor::default(), |read| read.passage.start);
        slice(&text[from.byte as usize..], Span { start: span.start - from.unit, end: span.end - from.unit })
    }

    /// Offsets are within the run.
    pub fn findings(&self, run: usize) -> &Findings {
        &self.runs[run].findings
    }

    /// Scans one text to its end.
    pub(super) fn whole(engine: &Engine, text: String) -> Findings {
        let (mut runs, mut progress) = ([Run::new(text)], Progress::default());
        while progress.step(engine, &mut runs, true) {
            // Nothing will be edited, so a resolved passage's tokens are of no more use.
            if let Some(done) = progress.resolved.checked_sub(1) {
                runs[0].passages[done].clear();
            }
        }
        std::mem::take(&mut runs[0].findings)
    }
}

struct Run {
    text: String,
    cursor: Cursor,
    passages: Vec<Candidates>,
    findings: Findings,
}

impl Run {
    fn new(text: String) -> Self {
        Run { text, cursor: Cursor::default(), passages: Vec::new(), findings: Findings::default() }
    }
}

#[derive(Default)]
struct Progress {
    corrections: Corrections,
    story: Story,
    /// The passages read so far, in order.
    read: Vec<Place>,
    /// The sum of their evidence.
    total: Evidence,
    /// The dates that they state in full.
    stated: Vec<Date>,
    /// How many of them are resolved.
    resolved: usize,
    /// Those around the last one resolved.
    near: Range<usize>,
    page: Range<usize>,
    /// The next passage to read.
    run: usize,
    passage: usize,
}

struct Place {
    run: usize,
    passage: usize,
    /// The sum of the evidence of all the passages before it.
    before: Evidence,
}

impl Progress {
    fn step(&mut self, engine: &Engine, runs: &mut [Run], closed: bool) -> bool {
        let all_read = self.run == runs.len();
        let ahead = self.total.tokens - self.before(self.resolved + 1).tokens;
        if self.resolved < self.read.len() && (ahead > PAGE || all_read && closed) {
            self.resolve(engine, runs);
        } else if !all_read {
            self.read(engine, &mut runs[self.run]);
        } else {
            return false;
        }
        true
    }

    fn read(&mut self, engine: &Engine, run: &mut Run) {
        let knowledge = &engine.knowledge;
        if self.passage == run.passages.len() {
            // Most runs are one passage, and a `Vec` would otherwise make room for four.
            run.passages.reserve_exact(usize::from(self.passage == 0));
            run.passages.push(Candidates::read(
                &run.text,
                &mut run.cursor,
                &knowledge.pack,
                &knowledge.names,
                &mut self.corrections,
            ));
        }
        self.read.push(Place { run: self.run, passage: self.passage, before: self.total });
        let candidates = &run.passages[self.passage];
        self.total.tokens += candidates.passage.tokens.len() as u32;
        candidates.anchors.iter().for_each(|anchor| self.total.anchors[anchor.topic.min(TOPICS - 1)] += 1);
        self.stated.extend(candidates.dates.iter().filter_map(DateCandidate::stated));
        self.total.dates = self.stated.len() as u32;
        self.passage += 1;
        if self.passage == run.passages.len() && run.cursor.byte as usize == run.text.len() {
            (self.run, self.passage) = (self.run + 1, 0);
        }
    }

    fn resolve(&mut self, engine: &Engine, runs: &mut [Run]) {
        self.near = self.around(self.near.clone(), NEAR);
        self.page = self.around(self.page.clone(), PAGE);
        let sums = |passages: &Range<usize>| self.before(passages.start)..self.before(passages.end);
        let (place, near, page) = (&self.read[self.resolved], sums(&self.near), sums(&self.page));

        let ahead = &self.stated[place.before.dates as usize..page.end.dates as usize];
        let surroundings =
            Surroundings { ahead, position: place.before.tokens, near: between(near), page: between(page) };
        let run = &mut runs[place.run];
        if place.passage == 0 {
            run.findings = Findings::default();
        }
        self.story.resolve(&engine.knowledge, &run.text, &run.passages[place.passage], surroundings, &mut run.findings);
        self.resolved += 1;
    }

    fn before(&self, passage: usize) -> Evidence {
        self.read.get(passage).map_or(self.total, |place| place.before)
    }

    /// Moves a window of passages on, to those within `reach` tokens of the next one to resolve.
    fn around(&self, Range { mut start, mut end }: Range<usize>, reach: u32) -> Range<usize> {
        let begins_by = |passage: usize, token| self.read.get(passage).is_some_and(|it| it.before.tokens <= token);
        let (from, to) = (self.before(self.resolved).tokens, self.before(self.resolved + 1).tokens);
        while begins_by(start + 1, from.saturating_sub(reach)) {
            start += 1;
        }
        while begins_by(end, to + reach) {
            end += 1;
        }
        start..end
    }
}

fn between(Range { start, end }: Range<Evidence>) -> Evidence {
    let anchors = std::array::from_fn(|topic| end.anchors[topic] - start.anchors[topic]);
    Evidence { tokens: end.tokens - start.tokens, anchors, dates: end.dates - start.dates }
}
