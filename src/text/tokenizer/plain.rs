//! The tokenizer's short cut. Nine tokens in ten are a simple mark, or ASCII letters that are in lower case after
//! the first. These are read eight bytes at a time, with few branches for the processor to guess.

use crate::text::Shape;
use crate::text::hash::{eight_bytes, mix};

pub(super) struct Plain {
    pub len: usize,
    pub key: u64,
    pub shape: Shape,
    /// A space follows it.
    pub spaced: bool,
}

/// The token at `at`, if it is a plain one of fewer than sixteen bytes.
#[inline(always)]
pub(super) fn plain_token(bytes: &[u8], at: usize) -> Option<Plain> {
    let head = eight_bytes(bytes, at);
    // Letters then are in lower case, and the simple marks are as they were.
    let lowered = head | 0x20;
    let mut len = lower_case_letters(lowered).max(1);
    let (key, tail, next) = if len < 8 {
        (first_bytes(lowered, len), lowered << (64 - 8 * len), head >> (8 * len))
    } else {
        let rest = eight_bytes(bytes, at + 8);
        let more = Some(lower_case_letters(rest)).filter(|&more| more < 8)?;
        len += more;
        let key = if more == 0 { lowered } else { mix(lowered) ^ first_bytes(rest, more) };
        (key, eight_bytes(bytes, at + more), rest >> (8 * more))
    };
    let (first, next) = (BYTES[usize::from(head as u8)], next as u8);
    let is_alone = len == 1;
    let hazards = if is_alone { first.hazards_alone } else { WORD_HAZARDS };
    if hazards & BYTES[usize::from(next)].kind != 0 {
        return None;
    }
    let ending = Shape::of_ending((tail >> 32) as u32, len);
    Some(Plain {
        len,
        key,
        shape: if is_alone { first.shape } else { first.shape & Shape::CAPITAL | ending },
        spaced: next == b' ',
    })
}

#[inline(always)]
fn first_bytes(eight: u64, count: usize) -> u64 {
    eight & ((1 << (8 * count)) - 1)
}

/// How many of eight bytes, from the first, are "a" to "z".
#[inline(always)]
fn lower_case_letters(eight: u64) -> usize {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    // Adding 0x80 less a letter sets the top bit of each byte that is at or past that letter.
    let at_least = |letter: u8| (eight & (EACH * 0x7F)) + EACH * u64::from(0x80 - letter);
    let others = (!at_least(b'a') | at_least(b'z' + 1) | eight) & (EACH * 0x80);
    others.trailing_zeros() as usize / 8
}

/// Kinds of byte, as bits. A token's hazards are the kinds that may make more of it when they follow it.
const LOWER_CASE: u8 = 1;
const FULL_STOP: u8 = 1 << 1;
/// It may carry a word on: a capital, a digit, an apostrophe, an underscore or part of any other character.
const JOINER: u8 = 1 << 2;
const OTHER: u8 = 1 << 3;
const WORD_HAZARDS: u8 = JOINER;

#[derive(Clone, Copy)]
struct Byte {
    kind: u8,
    /// The hazards and the shape of a token that is this byte alone.
    hazards_alone: u8,
    shape: Shape,
}

const BYTES: [Byte; 256] = {
    let mut table = [describe(0); 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = describe(byte as u8);
        byte += 1;
    }
    table
};

const fn describe(byte: u8) -> Byte {
    let kind = match byte {
        b'a'..=b'z' => LOWER_CASE,
        b'.' => FULL_STOP,
        b'A'..=b'Z' | b'0'..=b'9' | b'\'' | b'`' | b'_' | 0x80.. => JOINER,
        _ => OTHER,
    };
    let (hazards_alone, shape) = match byte {
        // A full stop may join initials.
        b'a'..=b'z' => (JOINER | FULL_STOP, Shape::LETTERS),
        b'A'..=b'Z' => (JOINER | FULL_STOP, Shape::LETTERS.union(Shape::CAPITAL)),
        // A letter may show a file name.
        b'.' => (LOWER_CASE, Shape::PUNCTUATION),
        b',' | b';' | b'-' | b'(' | b')' | b'!' | b'?' | b'"' | b'\'' | b'/' => (0, Shape::PUNCTUATION),
        _ => (u8::MAX, Shape::empty()),
    };
    Byte { kind, hazards_alone, shape }
}
