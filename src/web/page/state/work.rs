//! One round of work, in slices: walk the page, scan its text, mark it, and tell the owner.

use super::{GATHER, State};
use crate::scan::{MAX_TEXT, Scanner};
use crate::web::page::choice::Choice;
use crate::web::page::reader::Progress;
use crate::web::page::walk::{Context, Limit, MAX_DEPTH};
use crate::web::page::{PageEvent, dom, inline};

/// Milliseconds of work at a time when someone is waiting for it. Longer delays the page's
/// frames and input, and shorter wastes time on yielding.
const EAGER_SLICE: f64 = 10.0;

/// The top of the page gets longer, since the browser compiles the wasm as it goes. A frame with half the
/// screen's marks would only put off the one that has them all.
const FIRST_SLICE: f64 = 25.0;

/// Following a page that changes, work takes this much, then pauses for about a frame.
const GENTLE_SLICE: f64 = 2.5;
const GENTLE_PAUSE: i32 = 14;

/// With more elements than this, the restyling for the first marks gets a task apart from the frame that paints them.
/// That may put them off by a frame.
const HUGE_ROOT: u32 = 5000;

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    /// Between rounds.
    #[default]
    Resting,
    Reading,
    /// A pause in reading, for the first marks of a huge root.
    PaintingTop,
    /// The scan is done. Inline marks are yet to be made, and the owner to be told.
    Finishing,
    /// The page has passed a limit, and is left alone until a refresh.
    Refused,
}

#[derive(Default)]
pub struct Work {
    phase: Phase,
    /// Someone is waiting, so slices are long and follow at once.
    is_eager: bool,
    /// This round must end in `Settled`.
    owes_settled: bool,
    /// The page has changed since the last slice.
    pub is_restless: bool,
}

impl Work {
    pub fn hurry(&mut self) {
        self.is_eager = true;
        if self.is_refused() {
            self.phase = Phase::Resting;
        }
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.phase, Phase::Resting | Phase::Refused)
    }

    pub fn is_refused(&self) -> bool {
        self.phase == Phase::Refused
    }
}

impl State {
    /// Does one slice, and asks for the next.
    #[inline(never)]
    pub(super) fn work(&mut self) {
        let slice = match self.work.is_eager {
            true if self.reader.is_at_top() => FIRST_SLICE,
            // A long slice would keep new marks waiting.
            true if !self.frames.has_new_findings => EAGER_SLICE,
            _ => GENTLE_SLICE,
        };
        let deadline = dom::now() + slice;
        self.record(self.watch.take_records());
        if let Err(message) = self.work_until(deadline) {
            return self.refuse(message);
        }
        let is_restless = std::mem::take(&mut self.work.is_restless);
        if !self.work.is_busy() && !self.changes.any() {
            self.work.is_eager = false;
        } else if self.work.is_eager {
            self.schedule.work_next();
        } else {
            self.schedule.work_after(if is_restless { GATHER } else { GENTLE_PAUSE });
        }
    }

    fn work_until(&mut self, deadline: f64) -> Result<(), String> {
        if self.work.phase == Phase::Resting && self.changes.any() {
            self.begin_walk()?;
        }
        if self.work.phase == Phase::PaintingTop {
            self.work.phase = Phase::Reading;
            self.paint();
            return Ok(());
        }
        while self.work.phase == Phase::Reading {
            match self.read_until(deadline).map_err(explain)? {
                Progress::Busy => {
                    self.paint_new_findings();
                    return Ok(());
                }
                // The first marks make the browser restyle the whole root, which is too much to add to this slice.
                Progress::TopScanned if self.root.get_elements_by_tag_name("*").item(HUGE_ROOT).is_some() => {
                    self.work.phase = Phase::PaintingTop;
                    return Ok(());
                }
                Progress::TopScanned => {
                    self.paint_in_next_frame();
                    return Ok(());
                }
                Progress::Reread { text_changed } => self.reread(text_changed),
                Progress::Done => {
                    self.work.phase = Phase::Finishing;
                    self.painter.begin_wrapping();
                    // On `Settled` the owner draws its timeline, which needs a task of its own.
                    if self.work.owes_settled {
                        self.paint();
                        return Ok(());
                    }
                }
            }
        }
        if self.work.phase == Phase::Finishing {
            self.edit_page(&|state| state.wrap_until(deadline));
            if !self.painter.is_wrapping() {
                self.finish();
            }
        }
        Ok(())
    }

    fn begin_walk(&mut self) -> Result<(), String> {
        if !self.roles.are_valid(&self.root) {
            return Err(["The exclude option is not a list of CSS selectors: ", &self.options.exclude].concat());
        }
        if self.painter.is_inline {
            inline::unwrap_copies(&self.root);
            self.record(self.watch.take_records());
        }
        (self.work.phase, self.frames.slices) = (Phase::Reading, 0);
        self.work.owes_settled |= self.work.is_eager;
        self.painter.walk_began();
        let changes = std::mem::take(&mut self.changes);
        let entered = &|tree: &_| self.watch.observe(tree);
        let context = Context { roles: &self.roles, places: &self.places, wrappers: &self.painter.wrappers, entered };
        self.reader.begin(&self.root, changes, &context);
        Ok(())
    }

    #[inline(never)]
    fn read_until(&mut self, deadline: f64) -> Result<Progress, Limit> {
        let entered = &|tree: &_| self.watch.observe(tree);
        let context = Context { roles: &self.roles, places: &self.places, wrappers: &self.painter.wrappers, entered };
        let mut scanner = self.scanner.borrow_mut();
        loop {
            let progress = self.reader.step(&mut scanner, &context)?;
            if progress != Progress::Busy || dom::now() > deadline {
                self.reader.pause();
                return Ok(progress);
            }
        }
    }

    fn reread(&mut self, text_changed: bool) {
        self.painter.walk_ended(&self.reader.runs, text_changed);
        if text_changed {
            self.work.owes_settled = true;
            self.events.push(PageEvent::Changed);
        }
        self.paint();
    }

    #[inline(never)]
    fn wrap_until(&mut self, deadline: f64) {
        let scanner = self.scanner.borrow();
        let mut choice = Choice::new(&self.engine, &self.options, &scanner, &self.reader.runs);
        self.painter.wrap_until(deadline, &self.reader.runs, &mut choice);
    }

    fn finish(&mut self) {
        self.work.phase = Phase::Resting;
        // What changed meanwhile is followed gently, or a restless page would be read flat out.
        self.work.is_eager &= self.changes.is_everything();
        if self.reader.must_repeat {
            self.changes.touch_everything();
        }
        self.watch.release_shadows(false);
        self.painter.sheet.withdraw(false);
        if std::mem::take(&mut self.work.owes_settled) {
            self.events.push(PageEvent::Settled);
        }
        self.events.push(PageEvent::Scrolled);
    }

    fn refuse(&mut self, message: String) {
        self.edit_page(&|state| state.painter.clear());
        self.painter.sheet.withdraw(true);
        self.scanner.replace(Scanner::new(self.engine.clone()));
        (self.reader, self.viewport) = Default::default();
        self.work.phase = Phase::Refused;
        self.events.push(PageEvent::Refused(message));
    }
}

fn explain(limit: Limit) -> String {
    let problem = match limit {
        Limit::Text => format!("has more than {} MB of text", MAX_TEXT / 1_000_000),
        Limit::Depth => format!("nests elements more than {MAX_DEPTH} deep"),
    };
    format!("The page {problem}, so it was left as it is. Choose a smaller root, or exclude a part.")
}
