//! Picks out the few patterns that a sentence could match.

use super::{Match, Owner, Statements};
use crate::pack::{Element, Filter, Pack, Term};

use crate::text::{Class, Table, WordId};

/// More than any real sentence has. It keeps a list of thousands of cues linear.
const MOST_MATCHES: usize = 48;

pub struct PatternIndex {
    /// From the first word or entry of a cue to its list in `triggered`.
    triggers: Table,
    /// Places in `patterns`.
    triggered: Vec<Vec<usize>>,
    patterns: Vec<Filed>,
    /// Verbs that only the living can be the subject of, and verbs of meeting in person.
    pub(in crate::resolve) acts: Term,
    pub(in crate::resolve) meets: Term,
}

struct Filed {
    owner: Owner,
    number: usize,
    /// The sentence must have something of each of these.
    telltales: Vec<Filter>,
}

impl PatternIndex {
    /// Files each pattern under the words that its cue can begin with, and tells the lexicon of them.
    pub fn new(pack: &mut Pack) -> PatternIndex {
        let [acts, meets] = ["act", "meet-in-person"].map(|name| pack.set(name).clone());
        let mut index =
            PatternIndex { triggers: Table::default(), triggered: Vec::new(), patterns: Vec::new(), acts, meets };
        let events = pack.numbered().map(|(id, entry)| (Owner::Event(id), &entry.told));
        let claims = pack.claims.iter().enumerate().map(|(number, claim)| (Owner::Claim(number), &claim.told));
        for (owner, patterns) in events.chain(claims) {
            for (number, pattern) in patterns.iter().enumerate() {
                let (filed, mut telltales) = (index.patterns.len(), Vec::new());
                for term in pattern.required() {
                    let mut filter = Filter::default();
                    term.add_telltales(&pack.sets, &pack.lexicon, &mut filter);
                    telltales.push(filter);
                }
                index.patterns.push(Filed { owner, number, telltales });
                pattern.cue.each_first(&pack.sets, &mut |first| {
                    let list = index.list(first);
                    if list.last() != Some(&filed) {
                        list.push(filed);
                    }
                });
            }
        }
        for verbs in [index.acts.clone(), index.meets.clone()] {
            verbs.each_first(&pack.sets, &mut |first| _ = index.list(first));
        }
        pack.lexicon.classify(Class::CUE, &|word| index.triggers.get(key(Element::Word(word))).is_some());
        index
    }

    fn list(&mut self, first: Element) -> &mut Vec<usize> {
        let list = self.triggers.get(key(first)).unwrap_or_else(|| {
            self.triggers.insert(key(first), self.triggered.len() as u32);
            self.triggered.push(Vec::new());
            self.triggered.len() as u32 - 1
        });
        &mut self.triggered[list as usize]
    }

    #[inline(never)]
    pub(in crate::resolve) fn matches<'a>(&self, statements: &Statements<'a>) -> Vec<Match<'a>> {
        let (pack, mut matches, mut contents) = (statements.pack, Vec::new(), None);
        for &at in statements.notable {
            let (word, label) = (statements.word(at), statements.labels[at]);
            let form = |word: WordId| (word != WordId::UNKNOWN && !label.is_name()).then_some(Element::Word(word));
            for first in [form(word), form(pack.lexicon.lemma(word)), label.entries()[0].map(Element::Entry)] {
                let Some(list) = first.and_then(|first| self.triggers.get(key(first))) else { continue };
                for &place in &self.triggered[list as usize] {
                    let Filed { owner, number, telltales } = &self.patterns[place];
                    let contents = contents.get_or_insert_with(|| contents_of(statements));
                    if telltales.iter().all(|telltales| telltales.meets(contents)) {
                        let patterns = match *owner {
                            Owner::Event(id) => &pack.entry(id).told,
                            Owner::Claim(number) => &pack.claims[number].told,
                        };
                        matches.extend(statements.try_pattern(*owner, &patterns[*number], at));
                    }
                }
            }
            if matches.len() >= MOST_MATCHES {
                break;
            }
        }
        matches
    }
}

/// The words and the entries of a sentence.
#[inline(never)]
fn contents_of(statements: &Statements) -> Filter {
    let (lexicon, mut contents) = (&statements.pack.lexicon, Filter::default());
    for token in statements.tokens {
        contents.add(Element::Word(token.word));
        contents.add(Element::Word(lexicon.lemma(token.word)));
    }
    for &at in statements.notable {
        statements.labels[at].entries().iter().flatten().for_each(|&entry| contents.add(Element::Entry(entry)));
    }
    contents
}

fn key(first: Element) -> u64 {
    match first {
        Element::Word(word) => word.0.into(),
        Element::Entry(entry) => 1 << 32 | entry.index() as u64,
        _ => u64::MAX,
    }
}
