//! Drafts a pack's entries from plain texts. It offers only what the texts say, and writes no summary.
//!
//! texts → sentences (`corpus`) → capitalised `runs` → names with their variants (`group`) and `kinds` → dated
//! `events`. Those are the candidates, and `pack` makes a pack of the ones that the author accepts.

mod corpus;
mod events;
mod group;
mod kinds;
mod pack;
mod runs;

use std::collections::HashSet;

pub use pack::to_pack;

use self::corpus::Corpus;
use super::dictionary::Dictionary;
use super::phrase::key;
use super::{Error, Result};
use crate::calendar::Period;
use crate::pack::Kind;

/// In bytes, of all the texts together: several books.
pub const MAX_CORPUS: usize = 5_000_000;
/// How many of a candidate's sentences are kept.
const MOST_SENTENCES: usize = 5;
/// How many of a name's words go into its id.
const MOST_ID_WORDS: usize = 6;

/// An entry that is offered to the author, with the evidence for it.
pub struct Candidate {
    pub id: String,
    pub kind: Kind,
    pub name: String,
    /// Its other spellings and short forms, commonest first.
    pub variants: Vec<String>,
    /// How often the texts use it.
    pub count: usize,
    pub date: Option<Period>,
    /// Each with the number of its text.
    pub sentences: Vec<(usize, String)>,
    /// The numbers of all the texts that have it.
    pub sources: Vec<usize>,
    /// For an event that is described and not named.
    pub told: Option<Told>,
}

pub struct Told {
    /// The verb.
    pub cue: String,
    /// The id of the candidate that is its subject.
    pub who: String,
}

/// Names, commonest first, and then dated events in order.
pub fn draft(texts: &[&str], dictionary: &Dictionary) -> Result<Vec<Candidate>> {
    if texts.iter().map(|text| text.len()).sum::<usize>() > MAX_CORPUS {
        let limit = MAX_CORPUS / 1_000_000;
        return Err(Error::invalid(format!("The texts are over the limit of {limit} MB. Draft from fewer at once.")));
    }
    let corpus = Corpus::read(texts, dictionary);
    let mut names = group::group(&corpus, runs::find(&corpus));
    names.sort_by_key(|name| std::cmp::Reverse(name.uses.len()));

    let mut ids = Ids::default();
    let mut candidates: Vec<Candidate> = Vec::new();
    for name in &names {
        let sentences = name.uses.iter().map(|run| run.sentence);
        candidates.push(Candidate {
            kind: name.kind,
            variants: name.variants.clone(),
            date: events::date_of(&corpus, name),
            ..Candidate::new(ids.next(&name.title), name.title.clone(), &corpus, sentences)
        });
    }
    for event in events::find(&corpus, &names) {
        candidates.push(Candidate {
            date: Some(event.date),
            told: Some(Told { cue: event.verb, who: candidates[event.subject].id.clone() }),
            ..Candidate::new(ids.next(&event.title), event.title, &corpus, event.sentences.into_iter())
        });
    }
    Ok(candidates)
}

impl Candidate {
    /// `uses` gives the index of a sentence for each use.
    fn new(id: String, name: String, corpus: &Corpus, uses: impl Iterator<Item = usize>) -> Candidate {
        let mut indexes: Vec<usize> = uses.collect();
        let count = indexes.len();
        indexes.sort_unstable();
        indexes.dedup();
        let sentences = indexes.iter().map(|&index| &corpus.sentences[index]);
        let mut sources: Vec<usize> = sentences.clone().map(|sentence| sentence.source).collect();
        sources.dedup();
        let quoted = sentences
            .take(MOST_SENTENCES)
            .map(|sentence| (sentence.source, sentence.quote(0..sentence.words.len())))
            .collect();
        Candidate {
            id,
            kind: Kind::Event,
            name,
            variants: Vec::new(),
            count,
            date: None,
            sentences: quoted,
            sources,
            told: None,
        }
    }
}

/// Gives each name an id that no other has.
#[derive(Default)]
struct Ids(HashSet<String>);

impl Ids {
    fn next(&mut self, name: &str) -> String {
        let plain = key(name);
        let parts = plain.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
        let stem = Some(parts.take(MOST_ID_WORDS).collect::<Vec<_>>().join("-")).filter(|stem| !stem.is_empty());
        let stem = stem.unwrap_or_else(|| format!("entry-{}", self.0.len() + 1));
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        std::iter::once(stem.clone()).chain(numbered).find(|id| self.0.insert(id.clone())).unwrap_or_default()
    }
}
