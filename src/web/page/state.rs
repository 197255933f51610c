//! The order of a page's work: read, scan, mark, and again after each change.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MutationRecord, Window};

use super::choice::Choice;
use super::painter::Painter;
use super::reader::{Progress, Reader};
use super::roles::Roles;
use super::viewport::{PROBES_MOVING, PROBES_STILL, Viewport};
use super::walk::{Limit, MAX_DEPTH, Places, Surroundings};
use super::watch::{Changes, Watch};
use super::wiring::{Cause, Clock, Wiring};
use super::{PageEvent, PageOptions, dom, inline};
use crate::scan::{Engine, MAX_TEXT, Scanner};

/// Milliseconds of work at a time when someone is waiting for it. Longer delays the page's
/// frames and input, and shorter wastes time on yielding.
const EAGER_SLICE: f64 = 10.0;

/// The top of the page gets longer, since the browser compiles the wasm as it goes. A frame with half the
/// screen's marks would only put off the one that has them all.
const FIRST_SLICE: f64 = 25.0;

/// Following a page that changes, work takes this much, then pauses for about a frame.
const GENTLE_SLICE: f64 = 2.5;
const GENTLE_PAUSE: i32 = 14;

/// How long changes gather before they are read.
const GATHER: i32 = 40;

/// How long the root's size must hold still before everything is read again, in case a style
/// has shown or hidden text.
const REST: i32 = 300;

pub struct State {
    pub window: Window,
    pub root: Element,
    pub reader: Reader,
    pub painter: Painter,
    pub viewport: Viewport,
    /// What the owner has yet to be told.
    pub events: Vec<PageEvent>,
    engine: Rc<Engine>,
    options: PageOptions,
    scanner: Rc<RefCell<Scanner>>,
    roles: Roles,
    places: Places,
    changes: Changes,
    watch: Watch,
    clock: Clock,
    /// The root's size, once it has been observed.
    size: Option<(i32, i32)>,
    /// A walk has begun, and its scan and marks are not finished.
    is_busy: bool,
    /// Its scan is finished.
    has_scanned: bool,
    is_eager: bool,
    /// The owner is waiting for `Settled`.
    owes_settled: bool,
    is_refused: bool,
    /// The page has changed since the last slice of work.
    is_restless: bool,
    has_moved: bool,
    has_new_findings: bool,
    /// The runs before this one were scanned when the marks were last painted.
    painted_to: usize,
    /// How many slices of scanning have followed the last walk.
    slices: u32,
}

impl State {
    pub fn new(
        engine: Rc<Engine>,
        root: Element,
        options: PageOptions,
        scanner: Rc<RefCell<Scanner>>,
        wiring: Wiring,
    ) -> Self {
        let window = root.owner_document().and_then(|document| document.default_view());
        let window = window.unwrap_or_else(|| js_sys::global().unchecked_into());
        let mut state = Self {
            reader: Reader::default(),
            painter: Painter::new(&window, &root, &options),
            viewport: Viewport::default(),
            events: Vec::new(),
            roles: Roles::new(&options.exclude),
            places: Places::default(),
            changes: Changes::default(),
            watch: Watch::new(wiring.clone(), &window, &root),
            clock: Clock::new(wiring),
            size: None,
            is_busy: false,
            has_scanned: false,
            is_eager: false,
            owes_settled: false,
            is_refused: false,
            is_restless: false,
            has_moved: false,
            has_new_findings: false,
            painted_to: 0,
            slices: 0,
            window,
            root,
            engine,
            options,
            scanner,
        };
        state.refresh();
        state
    }

    pub fn refresh(&mut self) {
        self.changes.touch_everything();
        (self.is_eager, self.is_refused) = (true, false);
        self.clock.work_now();
    }

    pub fn set_visible(&mut self, on: bool) {
        self.painter.is_visible = on;
        if !on {
            return self.edit_page(&|state| state.painter.clear());
        }
        self.paint();
        if self.painter.is_inline {
            self.refresh();
        }
    }

    pub fn handle(&mut self, cause: Cause, value: JsValue) {
        self.clock.arrived(cause);
        if self.is_refused {
            return;
        }
        match cause {
            Cause::Work => self.work(),
            Cause::Frame => self.draw_frame(),
            Cause::Scroll => self.moved(),
            Cause::Mutation => self.record(value.unchecked_into()),
            Cause::Resize => self.resized(),
            Cause::Rest => {
                self.changes.touch_everything();
                self.clock.work_after(0);
            }
            Cause::Reveal => {
                if let Some(target) = value.unchecked_into::<Event>().target().filter(|it| *it != *self.window) {
                    self.changes.freshen(target.unchecked_ref());
                    self.clock.work_after(GATHER);
                }
            }
        }
    }

    fn moved(&mut self) {
        self.has_moved = true;
        self.clock.request_frame();
    }

    fn resized(&mut self) {
        let size = (self.root.client_width(), self.root.client_height());
        // The observer also reports once when it starts, which is no change.
        let Some(old) = self.size.replace(size) else { return };
        self.moved();
        if old != size {
            self.clock.expect_rest(REST);
        }
    }

    #[inline(never)]
    fn record(&mut self, records: Array) {
        let mut has_rewritten = false;
        for record in records.iter().map(JsValue::unchecked_into::<MutationRecord>) {
            let Some(target) = record.target() else { continue };
            if let Some(unwrapped) = self.painter.wrappers.give_way(&record, &target) {
                self.changes.touch(&unwrapped);
                self.painter.note_rewritten(&unwrapped);
            }
            if self.changes.record(&record, &target) {
                self.painter.note_rewritten(&target);
                has_rewritten = true;
            }
        }
        // Giving way made records of our own.
        self.watch.take_records();
        if has_rewritten {
            self.painter.drop_stale_marks(&self.reader.runs);
        }
        if records.length() > 0 && self.changes.any() {
            self.is_restless = true;
            self.clock.work_after(GATHER);
        }
    }

    /// Changes the page's nodes, without mistaking that for the page's own doing.
    fn edit_page(&mut self, edit: &dyn Fn(&mut Self)) {
        self.record(self.watch.take_records());
        edit(self);
        self.watch.take_records();
    }

    #[inline(never)]
    fn work(&mut self) {
        let slice = match self.is_eager {
            true if self.reader.is_at_top() => FIRST_SLICE,
            true => EAGER_SLICE,
            false => GENTLE_SLICE,
        };
        let deadline = dom::now() + slice;
        self.record(self.watch.take_records());
        if let Err(message) = self.work_until(deadline) {
            return self.refuse(message);
        }
        if !self.is_busy && !self.changes.any() {
            self.is_eager = false;
        } else if self.is_eager {
            self.clock.work_next();
        } else {
            let is_restless = std::mem::take(&mut self.is_restless);
            self.clock.work_after(if is_restless { GATHER } else { GENTLE_PAUSE });
        }
    }

    fn work_until(&mut self, deadline: f64) -> Result<(), String> {
        if !self.is_busy {
            if !self.changes.any() {
                return Ok(());
            }
            self.begin_walk()?;
        }
        while !self.painter.is_wrapping() {
            if self.has_scanned {
                self.painter.begin_wrapping();
                break;
            }
            match self.read_until(deadline).map_err(explain)? {
                Progress::Busy => {
                    self.paint_new_findings();
                    return Ok(());
                }
                // The first marks make the browser restyle the page, which is better in the frame than in this slice.
                Progress::TopScanned => {
                    self.paint_in_next_frame();
                    return Ok(());
                }
                Progress::Reread { text_changed } => self.reread(text_changed),
                // The owner draws its timeline on `Settled`, which with a full slice would make a long task.
                Progress::Idle => {
                    self.has_scanned = true;
                    if self.owes_settled {
                        self.paint();
                        return Ok(());
                    }
                }
            }
        }
        self.edit_page(&|state| state.wrap_until(deadline));
        if !self.painter.is_wrapping() {
            self.finish();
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
        (self.is_busy, self.has_scanned, self.slices) = (true, false, 0);
        self.owes_settled |= self.is_eager;
        self.painter.walk_began();
        let changes = std::mem::take(&mut self.changes);
        let entered = &|tree: &_| self.watch.observe(tree);
        let around =
            Surroundings { roles: &self.roles, places: &self.places, wrappers: &self.painter.wrappers, entered };
        self.reader.begin(&self.root, changes, &around);
        Ok(())
    }

    #[inline(never)]
    fn read_until(&mut self, deadline: f64) -> Result<Progress, Limit> {
        let entered = &|tree: &_| self.watch.observe(tree);
        let around =
            Surroundings { roles: &self.roles, places: &self.places, wrappers: &self.painter.wrappers, entered };
        let mut scanner = self.scanner.borrow_mut();
        loop {
            let progress = self.reader.step(&mut scanner, &around)?;
            if progress != Progress::Busy || dom::now() > deadline {
                self.reader.pause();
                return Ok(progress);
            }
        }
    }

    fn reread(&mut self, text_changed: bool) {
        self.painter.walk_ended(&self.reader.runs, text_changed);
        if text_changed {
            self.owes_settled = true;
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
        self.is_busy = false;
        // What changed meanwhile is followed gently, or a restless page would be read flat out.
        self.is_eager &= self.changes.is_everything();
        if self.reader.must_repeat {
            self.changes.touch_everything();
        }
        self.watch.release_shadows(false);
        self.painter.sheet.withdraw(false);
        if std::mem::take(&mut self.owes_settled) {
            self.events.push(PageEvent::Settled);
        }
        self.events.push(PageEvent::Scrolled);
    }

    /// Paints in the next frame if the scan has just come to what the reader may be looking at.
    fn paint_new_findings(&mut self) {
        let is_past_screen = self.viewport.near.last().is_some_and(|&last| last < self.painted_to);
        self.slices += u32::from(!self.reader.is_walking());
        // A very long run settles only at its end, and each painting of it is slow, so they thin out.
        let is_due = self.scanner.borrow().settled() > self.painted_to || matches!(self.slices, 1 | 8 | 64);
        if is_due && !is_past_screen {
            self.paint_in_next_frame();
        }
    }

    fn paint_in_next_frame(&mut self) {
        self.has_new_findings = true;
        self.clock.request_frame();
    }

    #[inline(never)]
    fn draw_frame(&mut self) {
        let has_moved = std::mem::take(&mut self.has_moved);
        if has_moved {
            self.viewport.unsettle(self.reader.runs.len());
        }
        let has_changed = self.measure(if has_moved || self.is_busy { PROBES_MOVING } else { PROBES_STILL });
        if std::mem::take(&mut self.has_new_findings) || !self.painter.covers(&self.viewport.close) {
            self.highlight();
        }
        if has_moved || has_changed {
            self.events.push(PageEvent::Scrolled);
        }
    }

    /// Returns true if different runs are close to the screen.
    fn measure(&mut self, probes: usize) -> bool {
        let has_changed = self.viewport.update(&self.painter.layout(&self.reader.runs), &self.window, probes);
        if !self.viewport.is_certain() {
            self.clock.request_frame();
        }
        has_changed
    }

    fn highlight(&mut self) {
        let scanner = self.scanner.borrow();
        self.painted_to = scanner.settled();
        let mut choice = Choice::new(&self.engine, &self.options, &scanner, &self.reader.runs);
        self.painter.highlight(&self.reader.runs, &self.viewport.near, &mut choice, &self.window);
    }

    fn paint(&mut self) {
        self.viewport.unsettle(self.reader.runs.len());
        self.measure(PROBES_MOVING);
        self.highlight();
    }

    fn refuse(&mut self, message: String) {
        self.edit_page(&|state| state.painter.clear());
        self.painter.sheet.withdraw(true);
        self.scanner.replace(Scanner::new(self.engine.clone()));
        (self.reader, self.viewport) = Default::default();
        (self.is_refused, self.is_busy) = (true, false);
        self.events.push(PageEvent::Refused(message));
    }
}

impl Drop for State {
    /// Inline marks must give way to the page's last changes before they are undone.
    fn drop(&mut self) {
        self.record(self.watch.take_records());
        if self.painter.is_inline {
            inline::unwrap_copies(&self.root);
        }
    }
}

fn explain(limit: Limit) -> String {
    let problem = match limit {
        Limit::Text => format!("has more than {} MB of text", MAX_TEXT / 1_000_000),
        Limit::Depth => format!("nests elements more than {MAX_DEPTH} deep"),
    };
    format!("The page {problem}, so it was left as it is. Choose a smaller root, or exclude a part.")
}
