//! A word, number or punctuation mark of a text.

use bitflags::bitflags;

use super::{Class, WordId};

bitflags! {
    /// How a token is written, and what stands before it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Shape: u16 {
        const CAPITAL = 1;
        /// Two or more letters, all capitals.
        const ALL_CAPS = 1 << 1;
        /// Single letters joined by full stops ("J.V."), or one letter alone.
        const LETTERS = 1 << 2;
        /// Followed by "'s", which is no part of the token.
        const POSSESSIVE = 1 << 3;
        /// No space stands before it.
        const TIGHT = 1 << 4;
        /// A newline stands before it, which may only be the wrapping of prose.
        const NEW_LINE = 1 << 5;
        /// A break stands before it that ends a sentence whatever the words are.
        const BREAK = 1 << 6;
        /// Begins with a digit.
        const NUMERAL = 1 << 7;
        /// Digits and nothing else.
        const DIGITS = 1 << 8;
        const PUNCTUATION = 1 << 9;
        const ENDS_ED = 1 << 10;
        const ENDS_ING = 1 << 11;
        const ENDS_LY = 1 << 12;
        const ENDS_S = 1 << 13;
        /// An address, a file name or an endless word: nothing to read.
        const OPAQUE = 1 << 14;
    }
}

impl Shape {
    /// The ending of a word of `letters` letters. `tail` is its last four bytes, with the last highest.
    #[inline(always)]
    pub(super) fn of_ending(tail: u32, letters: usize) -> Shape {
        let ending = &ENDINGS[(tail >> 24) as usize % ENDINGS.len()];
        let in_common = (tail ^ ending.longer).leading_zeros() / 8;
        // Every word comes this way, and arithmetic spares a branch.
        let holds = (in_common == u32::from(ending.len)) & (letters >= ending.shortest_word.into());
        Shape::from_bits_retain(u16::from(holds) * ending.shape.bits())
    }
}

#[derive(Clone, Copy)]
struct Ending {
    shape: Shape,
    len: u8,
    shortest_word: u8,
    /// The ending, after a letter that must not stand before it: "need" and "pass" have no ending.
    longer: u32,
}

/// Each is filed under its last letter.
const ENDINGS: [Ending; 32] = {
    const fn ending(shape: Shape, len: u8, shortest_word: u8, longer: &[u8; 4]) -> Ending {
        Ending { shape, len, shortest_word, longer: u32::from_le_bytes(*longer) }
    }
    let mut endings = [ending(Shape::empty(), 0, 0, b"    "); 32];
    endings[b'd' as usize % 32] = ending(Shape::ENDS_ED, 2, 4, b" eed");
    endings[b'g' as usize % 32] = ending(Shape::ENDS_ING, 3, 5, b" ing");
    endings[b'y' as usize % 32] = ending(Shape::ENDS_LY, 2, 5, b"  ly");
    endings[b's' as usize % 32] = ending(Shape::ENDS_S, 1, 3, b"  ss");
    endings
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Token {
    /// A byte offset into the text.
    pub start: u32,
    pub len: u16,
    pub shape: Shape,
    pub word: WordId,
    pub class: Class,
}

impl Token {
    #[inline(always)]
    pub fn end(&self) -> u32 {
        self.start + u32::from(self.len)
    }

    /// Whether it has any of these shapes.
    #[inline(always)]
    pub fn has(&self, shape: Shape) -> bool {
        self.shape.bits() & shape.bits() != 0
    }

    /// Whether its word is of any of these classes.
    #[inline(always)]
    pub fn is(&self, class: Class) -> bool {
        self.class.bits() & class.bits() != 0
    }

    /// Whether it is a word, and not a number, a mark or the empty token past a sentence's edge.
    pub fn is_word(&self) -> bool {
        self.len > 0 && !self.has(Shape::NUMERAL | Shape::PUNCTUATION | Shape::OPAQUE)
    }

    /// Whether it is a word with a meaning of its own, and not one of grammar.
    pub fn is_content_word(&self) -> bool {
        self.is_word() && !self.is(Class::GRAMMAR)
    }

    /// Whether it is a verb in the past tense, or a past participle.
    pub fn is_past(&self) -> bool {
        self.is(Class::PAST) || self.has(Shape::ENDS_ED)
    }

    pub fn text<'a>(&self, text: &'a str) -> &'a str {
        text.get(self.start as usize..self.end() as usize).unwrap_or_default()
    }
}
