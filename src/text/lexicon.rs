//! Every word that the engine knows: English grammar words, and the words of the loaded packs.

use bitflags::bitflags;

use super::{Table, Token, key, tokenize, words};

bitflags! {
    /// What a word can be. `english.txt` lists the members of each class.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Class: u32 {
        const DETERMINER = 1;
        const PREPOSITION = 1 << 1;
        /// Begins a clause.
        const CONJUNCTION = 1 << 2;
        const PRONOUN = 1 << 3;
        const ADVERB = 1 << 4;
        /// Makes the participle after it passive.
        const BE = 1 << 5;
        const AUXILIARY = 1 << 6;
        const NEGATION = 1 << 7;
        /// What follows is wished, planned or supposed.
        const UNREAL = 1 << 8;
        /// What follows is someone's belief.
        const HEARSAY = 1 << 9;
        /// An irregular past tense or participle.
        const PAST = 1 << 10;
        /// Its full stop need not end a sentence.
        const ABBREVIATION = 1 << 11;
        /// A rank or a describing word that stands before a name without changing who is meant.
        const TITLE = 1 << 12;
        const FORENAME = 1 << 13;
        const KIN = 1 << 14;
        /// Something that gets named after a person.
        const MEMORIAL = 1 << 15;
        /// A number before it is a quantity.
        const UNIT = 1 << 16;
        /// A number after it is a label or a price.
        const NUMBERED = 1 << 17;
        const MONTH = 1 << 18;
        const SEASON = 1 << 19;
        const CARDINAL = 1 << 20;
        const ORDINAL = 1 << 21;
        /// Picks out part of a year or a month.
        const PART = 1 << 22;
        /// A number after it is a quantity.
        const QUANTITY = 1 << 23;
        /// A word for a stretch of time.
        const TIME = 1 << 24;
        /// Tells of looking back on something, not of its happening.
        const RECALL = 1 << 25;
        /// A real word that lies near a pack's name.
        const LOOKALIKE = 1 << 26;
        /// A word of one of a pack's names.
        const NAME = 1 << 27;
        /// A form of a word that begins the cue of a pattern.
        const CUE = 1 << 28;
        /// The verb after its "to" did happen: "was forced to", "managed to".
        const SUCCESS = 1 << 29;
        /// A verb whose object tells what was done: "made an alliance", "had a stroke".
        const LIGHT = 1 << 31;
        /// A name after it is a thing's: "Fort", "the cruiser".
        const NAMED = 1 << 30;
    }
}

impl Class {
    /// The small words of grammar, which are never names.
    pub const GRAMMAR: Class = Class::from_bits_retain((Class::NEGATION.bits() << 1) - 1);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WordId(pub u32);

impl WordId {
    pub const UNKNOWN: WordId = WordId(0);
}

#[derive(Clone, Copy, Default)]
struct Lexeme {
    class: Class,
    /// The word that this is an inflection of.
    lemma: WordId,
    /// The number of a month, or the value of a number word.
    value: u8,
    inflected: bool,
}

pub struct Lexicon {
    ids: Table,
    lexemes: Vec<Lexeme>,
}

impl Lexicon {
    pub fn english() -> Self {
        let mut lexicon = Lexicon { ids: Table::default(), lexemes: vec![Lexeme::default()] };
        for spelling in words::SPELLINGS.split_ascii_whitespace() {
            lexicon.add(spelling, Class::empty());
        }
        let mut heading = "";
        for item in include_str!("english.txt").split_ascii_whitespace() {
            match item.strip_suffix(':') {
                Some(name) if !name.is_empty() => heading = name,
                _ => lexicon.add_listed(heading, item),
            }
        }
        lexicon
    }

    /// An item of `english.txt` is `word`, `word=3` with a value, `word+` with its inflections,
    /// or `base/past/participle`.
    fn add_listed(&mut self, heading: &str, item: &str) {
        let class = Class::from_name(heading).unwrap_or_default();
        if let Some((spelling, value)) = item.split_once('=') {
            let word = self.add(spelling, class);
            self.lexeme(word).value = value.parse().unwrap_or(0);
        } else if let Some((base, forms)) = item.split_once('/') {
            let lemma = self.add(base, Class::empty());
            for form in forms.split('/') {
                let word = self.add(form, class);
                self.lexeme(word).lemma = lemma;
            }
        } else if let Some(base) = item.strip_suffix('+') {
            self.add_inflected(base, class);
        } else {
            self.add(item, class);
        }
    }

    fn lexeme(&mut self, word: WordId) -> &mut Lexeme {
        &mut self.lexemes[word.0 as usize]
    }

    /// Learns a word, given in its plain form.
    pub fn add(&mut self, spelling: &str, class: Class) -> WordId {
        let key = key(spelling.as_bytes());
        let word = WordId(self.ids.get(key).unwrap_or_else(|| {
            let id = self.lexemes.len() as u32;
            self.ids.insert(key, id);
            self.lexemes.push(Lexeme::default());
            id
        }));
        self.lexeme(word).class |= class;
        word
    }

    /// Learns a word and its regular forms. Forms that English lacks do no harm: no text has them.
    pub fn add_inflected(&mut self, base: &str, class: Class) -> WordId {
        let lemma = self.add(base, class);
        let known = *self.lexeme(lemma);
        if known.inflected && class.is_empty() || known.class.intersects(Class::GRAMMAR) {
            return lemma;
        }
        self.lexeme(lemma).inflected = true;
        let vowel = |letter: &u8| b"aeiou".contains(letter);
        let (cut, endings) = match base.as_bytes() {
            [.., b'i', b'e'] => (2, "ies ied ying"),
            [.., b'e', b'e'] => (0, "s d ing"),
            [.., b'e'] => (1, "es ed ing"),
            [.., before, b'y'] if !vowel(before) => (1, "ies ied ying"),
            [.., b's' | b'h' | b'x' | b'o'] => (0, "es s ed ing"),
            [.., first, middle, last] if !vowel(first) && vowel(middle) && !vowel(last) => (0, "s ed ing *ed *ing"),
            [_, .., b'a'..=b'z'] => (0, "s ed ing"),
            _ => return lemma,
        };
        for ending in endings.split(' ') {
            let mut form = String::from(&base[..base.len() - cut]);
            form.extend(
                ending.chars().filter_map(|letter| if letter == '*' { base.chars().last() } else { Some(letter) }),
            );
            let word = self.add(&form, class);
            if self.lexeme(word).lemma == WordId::UNKNOWN {
                self.lexeme(word).lemma = lemma;
            }
        }
        lemma
    }

    /// Learns the words of a phrase, and returns its tokens.
    pub fn add_phrase(&mut self, phrase: &str, class: Class) -> Vec<Token> {
        let mut tokens = tokenize(phrase, self);
        for token in &mut tokens {
            token.word = if token.is_known() { token.word } else { self.add(&token.spelling(phrase), class) };
            self.lexeme(token.word).class |= class;
        }
        tokens
    }

    pub fn words(&self) -> impl Iterator<Item = WordId> {
        (0..self.lexemes.len() as u32).map(WordId)
    }

    /// Gives `class` to every form of the words that `chosen` accepts.
    pub fn classify(&mut self, class: Class, chosen: &dyn Fn(WordId) -> bool) {
        for (id, lexeme) in (0..).zip(&mut self.lexemes) {
            if chosen(WordId(id)) || chosen(lexeme.lemma) {
                lexeme.class |= class;
            }
        }
    }

    #[inline(always)]
    pub(super) fn look_up(&self, key: u64) -> (WordId, Class) {
        let word = WordId(self.ids.get(key).unwrap_or(0));
        (word, self.class(word))
    }

    pub fn find(&self, spelling: &str) -> WordId {
        self.look_up(key(spelling.as_bytes())).0
    }

    #[inline(always)]
    pub fn class(&self, word: WordId) -> Class {
        self.lexemes[word.0 as usize].class
    }

    /// The word that `word` is an inflection of, if any.
    #[inline(always)]
    pub fn lemma(&self, word: WordId) -> WordId {
        self.lexemes[word.0 as usize].lemma
    }

    /// The number of a month, or the value of a number word.
    pub fn value(&self, word: WordId) -> u8 {
        self.lexemes[word.0 as usize].value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_heading_of_the_word_list_is_a_class() {
        let headings = include_str!("english.txt").split_ascii_whitespace().filter_map(|item| item.strip_suffix(':'));
        for heading in headings {
            assert!(Class::from_name(heading).is_some(), "{heading}");
        }
    }

    #[test]
    fn named_words_have_their_ids() {
        let lexicon = Lexicon::english();
        assert_eq!([lexicon.find("."), lexicon.find("www")], [words::STOP, words::WWW]);
    }

    #[test]
    fn inflections_lead_to_their_base() {
        let mut lexicon = Lexicon::english();
        for (base, form) in
            [("die", "dying"), ("flee", "fled"), ("ban", "banned"), ("ally", "allies"), ("exile", "exiled")]
        {
            let lemma = lexicon.add_inflected(base, Class::empty());
            assert_eq!(lexicon.lemma(lexicon.find(form)), lemma, "{form}");
        }
    }
}
