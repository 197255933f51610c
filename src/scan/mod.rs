//! The one entry point. A scan is resumable, and it cannot fail.

mod report;
mod scanner;

pub use scanner::Scanner;

use crate::find::NameIndex;
use crate::pack::{Entry, EntryId, Json, Pack, Problem};
pub use crate::resolve::{DateMention, EventMention, Findings, Mention, Moment, Note, NoteKind, Reason};
use crate::resolve::{Knowledge, PatternIndex};

/// The most bytes of text in one document: some three million words.
pub const MAX_TEXT: usize = 20_000_000;

pub struct Engine {
    knowledge: Knowledge,
}

impl Engine {
    pub fn new(packs: &[Json]) -> Result<Engine, Vec<Problem>> {
        Pack::read(packs).map(Engine::index)
    }

    pub fn index(mut pack: Pack) -> Engine {
        let (names, patterns) = (NameIndex::new(&mut pack), PatternIndex::new(&mut pack));
        Engine { knowledge: Knowledge { pack, names, patterns } }
    }

    pub fn pack(&self) -> &Pack {
        &self.knowledge.pack
    }

    #[cfg(feature = "studio")]
    pub fn names(&self) -> &NameIndex {
        &self.knowledge.names
    }

    pub fn entries(&self) -> &[Entry] {
        &self.pack().entries
    }

    pub fn entry(&self, id: EntryId) -> &Entry {
        self.pack().entry(id)
    }

    pub fn find(&self, id: &str) -> Option<EntryId> {
        self.pack().find(id)
    }

    /// Scans a whole text at once. A blank line ends a paragraph.
    pub fn scan(&self, text: impl Into<String>) -> Findings {
        Scanner::whole(self, text.into())
    }
}
