//! The words of a sentence that show what topic it is on.

use super::{DateCandidate, NameCandidate, NameIndex, Sense, Slip};
use crate::calendar::{JULIAN_SLACK, Period};
use crate::pack::{Element, Kind, Needs, Pack};
use crate::text::{Class, Sentence, Shape, Token};

/// How many days after a death or an ending a date still bears a name out.
const AFTERMATH: i32 = 3 * 366;
/// These keep a sentence that is one long list linear.
const MOST_HINTS: usize = 16;
const NEARBY: usize = 50;

/// A word that shows that the text is on a topic.
#[derive(Clone, Copy)]
pub struct Anchor {
    /// An index into the passage's tokens.
    pub token: usize,
    pub topic: usize,
    /// It is evidence for its own name too, because something else in the sentence bears it out.
    pub borne_out: bool,
}

pub(super) struct Witness<'a> {
    pub pack: &'a Pack,
    pub index: &'a NameIndex,
    pub sentence: Sentence<'a>,
    /// The passage's tokens, and where the sentence begins among them.
    pub passage: &'a [Token],
    pub start: usize,
    pub names: &'a [NameCandidate],
    pub dates: &'a [DateCandidate],
}

impl Witness<'_> {
    #[inline(never)]
    pub fn add_anchors(&self, anchors: &mut Vec<Anchor>) {
        let known = anchors.len();
        let anchor =
            |name: &NameCandidate, topic, borne_out| Anchor { token: self.start + name.tokens.start, topic, borne_out };
        anchors.extend(self.names.iter().filter_map(|name| self.proof(name).map(|topic| anchor(name, topic, false))));
        if anchors.len() > known || self.names.len() + self.dates.len() < 2 || self.sentence.is_headline() {
            return;
        }
        // A name that could be a coincidence alone is none beside a second such name, or beside its own date.
        // Two generic ones ("Prime Minister", "National Assembly") prove nothing.
        let hints = || self.names.iter().take(MOST_HINTS).filter_map(|name| Some((name, self.hint(name)?)));
        for (name, sense) in hints() {
            let paired = |(_, other): (_, &Sense)| {
                other.entry != sense.entry && self.weight(other).min(self.weight(sense)) == Needs::Page
            };
            if hints().any(paired) || self.is_dated(sense) {
                anchors.push(anchor(name, self.pack.entry(sense.entry).topic, true));
            }
        }
    }

    /// The topic that a name is evidence of by itself.
    fn proof(&self, name: &NameCandidate) -> Option<usize> {
        let node = self.index.node(name.node);
        let capitalised = self.sentence.at(name.tokens.start).has(Shape::CAPITAL);
        let worded = node.topic.filter(|&(_, capital)| capitalised || !capital).map(|(topic, _)| topic);
        let named =
            || node.senses.iter().find(|sense| self.weight(sense) == Needs::Nothing && self.is_clear(name, sense));
        worded.or_else(|| named().map(|sense| self.pack.entry(sense.entry).topic))
    }

    /// The sense of a capitalised name that is not evidence enough alone.
    fn hint(&self, name: &NameCandidate) -> Option<&Sense> {
        let proper = self.sentence.tokens[name.tokens.clone()]
            .iter()
            .all(|token| !token.is_word() || token.has(Shape::CAPITAL) || token.is(Class::GRAMMAR));
        let hints =
            |sense: &&Sense| matches!(self.weight(sense), Needs::Page | Needs::Passage) && self.is_clear(name, sense);
        self.index.senses(name.node).iter().take(MOST_HINTS).filter(|_| proper).find(hints)
    }

    /// The evidence that a name needs before it is evidence for others. A group or an idea that the pack knows
    /// to have namesakes may get its own card, but must not put a whole page on the topic.
    fn weight(&self, sense: &Sense) -> Needs {
        let borrowed =
            !sense.rule.unless.is_empty() && matches!(self.pack.entry(sense.entry).kind, Kind::Group | Kind::Idea);
        if borrowed { sense.rule.needs.max(Needs::Page) } else { sense.rule.needs }
    }

    /// A quick look for anything against a sense. The full weighing comes later, and needs the anchors.
    fn is_clear(&self, name: &NameCandidate, sense: &Sense) -> bool {
        !self.pack.entry(sense.entry).general
            && name.slip <= Slip::Plain
            && sense.fits_case(&self.sentence.tokens[name.tokens.clone()])
            && !self.is_part_of_another(name, sense)
            && !self.is_contested_nearby(name, sense)
    }

    fn is_part_of_another(&self, name: &NameCandidate, sense: &Sense) -> bool {
        let (sentence, ambiguous) = (&self.sentence, sense.rule.needs > Needs::Nothing);
        let (before, after) = (sentence.before(name.tokens.start, 1), sentence.at(name.tokens.end));
        let joined = before.is(Class::FORENAME | Class::NAMED)
            || is_strange(before) && (ambiguous || !sentence.opens_at(name.tokens.start - 1))
            || is_strange(after) && !sentence.before(name.tokens.end, 1).has(Shape::POSSESSIVE);
        joined && (ambiguous || self.pack.entry(sense.entry).kind == Kind::Person) && !sentence.is_headline()
    }

    /// Whether one of the name's `unless` words is near, or a namesake: "Mrs Smith" just after "Jane Smith".
    fn is_contested_nearby(&self, name: &NameCandidate, sense: &Sense) -> bool {
        let (unless, sets) = (&sense.rule.unless, &self.pack.sets);
        let Some(firsts) = unless.firsts(sets) else { return false };
        let at = self.start + name.tokens.start;
        let (start, end) = (at.saturating_sub(NEARBY), self.passage.len().min(at + NEARBY));
        let rules_out = |token: &Token| {
            token.is_known() && firsts.may_have(Element::Word(token.word)) && unless.has_word(token.word, sets)
        };
        let is_namesake = |pair: &[Token]| pair[1].word == self.passage[at].word && is_strange(pair[0]);
        self.passage[start..end].iter().any(rules_out)
            || name.tokens.len() == 1 && self.passage[start..at].windows(2).any(is_namesake)
    }

    /// Whether the sentence states a date that belongs to the entry. A generic name needs the date it began.
    fn is_dated(&self, sense: &Sense) -> bool {
        let whole = self.pack.topic_of(sense.entry).period.filter(|_| self.weight(sense) == Needs::Page);
        let Some(record) = self.pack.entry(sense.entry).date.or(whole) else { return false };
        let (period, slack) = if self.weight(sense) == Needs::Page {
            (Period { open: false, ..record }, AFTERMATH)
        } else {
            (record.start.into(), JULIAN_SLACK)
        };
        self.dates.iter().filter_map(DateCandidate::stated).any(|date| period.distance(date.into()) <= slack)
    }
}

/// A capitalised word that the engine knows nothing of.
fn is_strange(token: Token) -> bool {
    token.has(Shape::CAPITAL) && !token.is(Class::GRAMMAR | Class::TITLE | Class::MONTH | Class::NAME)
}
