//! Packs: the versioned model, and reading it from JSON. `docs/pack-format.md` describes the format.

mod fields;
mod filter;
mod json;
mod model;
mod read;
mod term;

pub use fields::Problem;
pub use filter::Filter;
pub use json::Json;
pub use model::{Claim, Entry, EntryId, Kind, Name, Needs, Pack, Pattern, Rule, Strength, Topic};
pub use read::{FORMAT, MAX_ENTRIES};
pub use term::{Element, Term};
