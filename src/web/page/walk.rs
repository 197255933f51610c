//! Reading the rendered tree into runs, a node at a time, so that it can pause anywhere.
//!
//! Every walk starts at the root. A later one steps over the blocks that have not changed, and
//! reports their runs as kept.

use std::ops::Range;

use js_sys::{JsString, WeakMap};
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};

use super::children::Children;
use super::crossing;
use super::dom::{self, Style, any};
use super::inline::Wrappers;
use super::roles::{self, Role, Roles};
use super::run::{Draft, LINE_BREAK, Run};
use super::watch::Changes;
use crate::scan::MAX_TEXT;

/// Twice what an HTML parser will nest.
pub const MAX_DEPTH: usize = 1024;

/// The UTF-16 units of a text node that one step copies.
const CHUNK: u32 = 32 * 1024;

pub enum Found {
    /// Runs of the previous walk that still stand.
    Kept(Range<usize>),
    Read(Run, String),
}

#[derive(Clone, Copy)]
pub enum Limit {
    Text,
    Depth,
}

/// What a walk consults.
pub struct Context<'a> {
    pub roles: &'a Roles,
    pub places: &'a Places,
    pub wrappers: &'a Wrappers,
    /// Called with each shadow root or slotted tree that the walk enters.
    pub entered: &'a dyn Fn(&Node),
}

/// Which runs each block gave when it was last read. They are counted from the start of the
/// block around it, so the blocks inside a kept one stay right without being visited.
#[derive(Default)]
pub struct Places(WeakMap);

impl Places {
    /// Both numbers fit in one JavaScript number, which spares an object for each block.
    const SHIFT: u32 = 26;

    fn get(&self, block: &Node) -> Option<Range<usize>> {
        let packed = self.0.get(block).as_f64()? as u64;
        let start = (packed >> Self::SHIFT) as usize;
        Some(start..start + (packed & ((1 << Self::SHIFT) - 1)) as usize)
    }

    fn set(&self, block: &Node, start: usize, count: usize) {
        let packed = (start as u64) << Self::SHIFT | count as u64;
        self.0.set(block, &(packed as f64).into());
    }
}

/// An element that the walk is inside.
struct Frame {
    element: Node,
    style: Style,
    children: Children,
    is_block: bool,
    is_heading: bool,
    is_visible: Option<bool>,
    lazy_section: Option<Node>,
    /// The first run of the nearest block.
    start: usize,
    /// The same in the previous walk, or `None` if everything in here must be read again.
    old_start: Option<usize>,
}

/// A long text node that is part read.
struct Unfinished {
    data: JsString,
    from: u32,
}

#[derive(Default)]
pub struct Walk {
    pub found: Vec<Found>,
    /// The bytes of text read so far.
    pub bytes: usize,
    /// The page moved a node from under the walk, which may then have missed its siblings.
    pub is_torn: bool,
    /// The page has run since the last step.
    pub has_paused: bool,
    changes: Changes,
    stack: Vec<Frame>,
    draft: Draft,
    unfinished: Option<Unfinished>,
    runs: usize,
    /// The runs of the previous walk that may yet be kept.
    old_runs: Range<usize>,
}

impl Walk {
    pub fn new(root: &Element, changes: Changes, old_runs: usize, context: &Context) -> Self {
        let old_start = (!changes.is_fresh(root)).then_some(0);
        let mut walk = Self { changes, old_runs: 0..old_runs, ..Self::default() };
        if !context.roles.forbid(root) {
            walk.enter(root, &any(root).tag().read(), dom::style_of(root), Role::Block, old_start, context);
        }
        walk
    }

    /// Reads one node, or one chunk of a long one. Returns false at the end.
    #[inline(never)]
    pub fn step(&mut self, context: &Context) -> Result<bool, Limit> {
        if std::mem::take(&mut self.has_paused) {
            for frame in &mut self.stack {
                self.is_torn |= !frame.children.regain_footing();
            }
        }
        if let Some(rest) = self.unfinished.take() {
            self.read_chunk(rest.data, rest.from, None);
        } else if let Some(frame) = self.stack.last_mut() {
            match frame.children.next() {
                Some(node) => self.visit(node, context),
                None => self.leave(context),
            }
        }
        if self.bytes > MAX_TEXT {
            Err(Limit::Text)
        } else if self.stack.len() > MAX_DEPTH {
            Err(Limit::Depth)
        } else {
            Ok(!self.stack.is_empty())
        }
    }

    fn visit(&mut self, node: Node, context: &Context) {
        match node.node_type() {
            Node::TEXT_NODE | Node::CDATA_SECTION_NODE => self.read_text(node, context),
            Node::ELEMENT_NODE => self.read_element(node.unchecked_ref(), context),
            _ => {}
        }
    }

    fn read_element(&mut self, element: &Element, context: &Context) {
        let mut old_start = self.stack.last().and_then(|frame| frame.old_start);
        old_start = old_start.filter(|_| !self.changes.is_fresh(element));
        let old_runs = old_start.and_then(|start| {
            let runs = context.places.get(element)?;
            Some(start + runs.start..start + runs.end)
        });
        if let Some(runs) = &old_runs
            && !self.changes.is_touched(element)
            && self.old_runs.start <= runs.start
            && runs.end <= self.old_runs.end
        {
            return self.keep(element, runs.clone(), context);
        }
        if context.wrappers.owns(element) {
            return;
        }
        let tag = any(element).tag().read();
        let style = dom::style_of(element);
        let role = context.roles.of(element, &tag, &style, self.draft.ends_in_word());
        if matches!(role, Role::Block | Role::LazyBlock) {
            old_start = old_runs.map(|runs| runs.start);
        } else if self.old_runs.end > 0 && context.places.0.delete(element) {
            // It was a block, so the places of the blocks inside it no longer hold.
            old_start = None;
        }
        match role {
            Role::Block | Role::LazyBlock | Role::Inline => self.enter(element, &tag, style, role, old_start, context),
            // Older pages part their paragraphs with two line breaks.
            Role::LineBreak if self.draft.line_is_blank() => self.end_run(None),
            Role::LineBreak => self.draft.push_stand_in(LINE_BREAK),
            Role::Gap(stand_in) => self.draft.push_stand_in(stand_in),
            Role::Divider => self.end_run(None),
            Role::Absent => {}
        }
    }

    fn keep(&mut self, block: &Node, runs: Range<usize>, context: &Context) {
        self.end_run(None);
        context.places.set(block, self.runs - self.block_start(), runs.len());
        self.runs += runs.len();
        self.old_runs.start = runs.end;
        self.found.push(Found::Kept(runs));
    }

    fn block_start(&self) -> usize {
        self.stack.last().map_or(0, |frame| frame.start)
    }

    fn enter(
        &mut self,
        element: &Element,
        tag: &str,
        style: Style,
        role: Role,
        old_start: Option<usize>,
        context: &Context,
    ) {
        let is_block = role != Role::Inline;
        if is_block {
            self.end_run(None);
        }
        let parent = self.stack.last();
        let lazy_section = parent.and_then(|parent| parent.lazy_section.clone());
        self.stack.push(Frame {
            lazy_section: lazy_section.or_else(|| (role == Role::LazyBlock).then(|| element.clone().into())),
            element: element.clone().into(),
            style,
            children: Children::of(element, tag, context.entered),
            is_block,
            is_heading: roles::is_heading(tag) || parent.is_some_and(|parent| parent.is_heading),
            is_visible: None,
            start: if is_block { self.runs } else { self.block_start() },
            old_start,
        });
    }

    fn leave(&mut self, context: &Context) {
        if let Some(frame) = self.stack.pop().filter(|frame| frame.is_block) {
            let is_only_run = frame.start == self.runs;
            self.end_run(is_only_run.then(|| frame.element.clone()));
            let offset = frame.start - self.block_start();
            context.places.set(&frame.element, offset, self.runs - frame.start);
        }
    }

    fn end_run(&mut self, block: Option<Node>) {
        if !self.draft.is_empty() {
            let Draft { run, text, .. } = std::mem::take(&mut self.draft);
            self.found.push(Found::Read(Run { block, ..run }, text));
            self.runs += 1;
        }
    }

    fn read_text(&mut self, node: Node, context: &Context) {
        let data = context.wrappers.original_text(&node).unwrap_or_else(|| any(&node).text());
        self.read_chunk(data, 0, Some(node));
    }

    /// `node` comes with a node's first chunk.
    fn read_chunk(&mut self, data: JsString, from: u32, node: Option<Node>) {
        let Some(frame) = self.stack.last_mut() else { return };
        let length = data.length();
        let to = chunk_end(&data, from, length);

        if let Some(node) = node {
            let is_padding = self.draft.is_empty() && to == length && data.trim().length() == 0;
            if length == 0 || is_padding {
                return;
            }
            let is_visible = || !matches!(&*frame.style.visibility().read(), "hidden" | "collapse");
            if !*frame.is_visible.get_or_insert_with(is_visible) {
                return self.draft.push_stand_in('…');
            }
            self.draft.run.is_heading |= frame.is_heading;
            self.draft.run.lazy_section.clone_from(&frame.lazy_section);
            self.draft.open_piece(node);
        }
        let text = crossing::prose(&if to - from == length { data.clone() } else { data.slice(from, to) }, to - from);
        self.bytes += text.len();
        self.draft.push_text(text, to - from, &|| keeps_newlines(&frame.style));
        self.unfinished = (to < length).then_some(Unfinished { data, from: to });
    }
}

/// Where the chunk that starts at `from` ends: never within a surrogate pair.
fn chunk_end(data: &JsString, from: u32, length: u32) -> u32 {
    let end = from + CHUNK;
    if end >= length {
        return length;
    }
    end + u32::from((0xDC00..0xE000).contains(&(data.char_code_at(end) as u32)))
}

fn keeps_newlines(style: &Style) -> bool {
    let value = style.white_space().read();
    value.starts_with("pre") || value.starts_with("break-spaces")
}
