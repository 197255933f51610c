//! Paragraphs and sentences.

use std::ops::Range;

use super::span::Offsets;
use super::tokenizer::Tokenizer;
use super::words::*;
use super::{Class, Lexicon, Shape, Span, Token};

/// Longer paragraphs are cut at a sentence's end. Fewer tokens make steps shorter, but cut more
/// run-on sentences in two.
const MOST_TOKENS: usize = 800;

/// A place in a text, counted both ways.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub byte: u32,
    pub unit: u32,
}

/// A paragraph, or some whole sentences of a long one.
#[derive(Default)]
pub struct Passage {
    pub tokens: Vec<Token>,
    /// Ranges of `tokens`.
    pub sentences: Vec<Range<usize>>,
    /// Where it begins in its text.
    pub start: Cursor,
    offsets: Offsets,
}

impl Passage {
    /// Reads the passage at `cursor`, and moves the cursor past it.
    pub fn read(text: &str, cursor: &mut Cursor, lexicon: &Lexicon) -> Passage {
        let start = cursor.byte as usize;
        let mut tokenizer = Tokenizer::new(text, start, lexicon);
        let whole = tokenizer.read_paragraph(MOST_TOKENS);
        let (mut tokens, mut end) = (tokenizer.tokens, tokenizer.at);
        let mut sentences = split_sentences(&tokens);
        if !whole && let Some(unfinished) = sentences.pop_if(|last| last.start > 0) {
            end = tokens[unfinished.start].start as usize;
            tokens.truncate(unfinished.start);
        }
        tokens.shrink_to_fit();
        let offsets = Offsets::new(&text[start..end], cursor.byte, cursor.unit);
        let next = Cursor { byte: end as u32, unit: offsets.unit(end as u32) };
        Passage { tokens, sentences, start: std::mem::replace(cursor, next), offsets }
    }

    pub fn sentence<'a>(&'a self, index: usize, text: &'a str, lexicon: &'a Lexicon) -> Sentence<'a> {
        let tokens = &self.tokens[self.sentences[index].clone()];
        Sentence { text, tokens, lexicon, offsets: &self.offsets }
    }
}

/// One sentence's tokens, with what is needed to read them.
#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    /// The whole run, which the tokens' offsets refer to.
    pub text: &'a str,
    pub tokens: &'a [Token],
    pub lexicon: &'a Lexicon,
    offsets: &'a Offsets,
}

impl Sentence<'_> {
    /// The token at `index`, or an empty one past either end.
    #[inline(always)]
    pub fn at(&self, index: usize) -> Token {
        self.tokens.get(index).copied().unwrap_or_default()
    }

    /// The token `distance` places before `index`, or an empty one.
    pub fn before(&self, index: usize, distance: usize) -> Token {
        self.at(index.wrapping_sub(distance))
    }

    #[inline(always)]
    pub fn word(&self, index: usize) -> super::WordId {
        self.at(index).word
    }

    pub fn span(&self, tokens: Range<usize>) -> Span {
        let (first, last) = (self.at(tokens.start), self.before(tokens.end, 1));
        Span { start: self.offsets.unit(first.start), end: self.offsets.unit(last.end()) }
    }

    /// The tokens as the page writes them.
    pub fn quote(&self, tokens: Range<usize>) -> &str {
        let (first, last) = (self.at(tokens.start), self.before(tokens.end, 1));
        self.text.get(first.start as usize..last.end() as usize).unwrap_or_default()
    }

    /// Whether a capital at `index` may be there only because it opens the sentence or a quotation.
    pub fn opens_at(&self, index: usize) -> bool {
        let before = self.before(index, 1);
        matches!(before.word, COLON | QUOTE | DASH | HYPHEN) && !self.at(index).has(Shape::TIGHT)
            || matches!(before.word, QUOTE | APOSTROPHE | OPEN)
            || !self.tokens[..index].iter().rev().take(6).any(Token::is_word)
    }

    /// Whether it is set in capitals or Title Case, so that a capital says nothing about a word.
    pub fn is_headline(&self) -> bool {
        let lower = |token: &Token| token.is_word() && !token.has(Shape::CAPITAL) && !token.is(Class::GRAMMAR);
        self.tokens.len() < 30 && !self.tokens.iter().any(lower)
    }
}

#[inline(never)]
fn split_sentences(tokens: &[Token]) -> Vec<Range<usize>> {
    let mut sentences = Vec::new();
    let mut start = 0;
    let mut after_mark = false;
    for (index, token) in tokens.iter().enumerate() {
        let may_end = std::mem::replace(&mut after_mark, SENTENCE_MARKS.contains(token.word));
        if !(may_end | token.has(Shape::BREAK | Shape::NEW_LINE)) || index == 0 {
            continue;
        }
        let breaks = token.has(Shape::BREAK)
            || token.has(Shape::NEW_LINE) && opens_note(&tokens[index..])
            || may_end && follows_full_stop(&tokens[start..index], &tokens[index..]);
        if breaks {
            sentences.push(start..index);
            start = index;
        }
    }
    if start < tokens.len() {
        sentences.push(start..tokens.len());
    }
    sentences
}

fn follows_full_stop(before: &[Token], after: &[Token]) -> bool {
    let closes =
        |token: &&Token| token.has(Shape::TIGHT) && matches!(token.word, QUOTE | APOSTROPHE | CLOSE | CLOSE_SQUARE);
    let mut behind = before.iter().rev().take(6).skip_while(closes);
    let (Some(mark), Some(last), [next, rest @ ..]) = (behind.next(), behind.next(), after) else { return false };
    if !matches!(mark.word, STOP | QUESTION | EXCLAMATION) || next.has(Shape::TIGHT) && !next.has(Shape::CAPITAL) {
        return false;
    }
    if mark.word != STOP {
        return next.has(Shape::CAPITAL | Shape::NUMERAL | Shape::PUNCTUATION) || mark.end() + 1 >= next.start;
    }
    if last.has(Shape::LETTERS) && !last.has(Shape::NUMERAL) || last.is(Class::ABBREVIATION) {
        let initial = next.has(Shape::LETTERS) && rest.first().is_some_and(|token| token.word == STOP);
        return next.has(Shape::CAPITAL) && next.is(Class::GRAMMAR) && !initial;
    }
    // The number of a list item, or of a day as Germans write it, ends nothing.
    !(last.has(Shape::DIGITS) && last.len <= 2 && before.len() == 2)
}

/// Whether a line opens with a bullet, or with a date and a dash or colon, as revision notes do.
fn opens_note(line: &[Token]) -> bool {
    let spaced = |index: usize| line.get(index).is_some_and(|token| !token.has(Shape::TIGHT));
    match line {
        [first, ..] if matches!(first.word, BULLET | HYPHEN | ASTERISK) => return spaced(1) || first.word == BULLET,
        [number, mark, ..]
            if number.has(Shape::DIGITS) && number.len <= 2 && matches!(mark.word, STOP | CLOSE) && spaced(2) =>
        {
            return true;
        }
        _ => {}
    }
    let mut dated = false;
    for (index, token) in line.iter().enumerate().take(10) {
        let dash = matches!(token.word, HYPHEN | DASH);
        if token.word == COLON && spaced(index + 1)
            || dash && !line.get(index + 1).is_some_and(|next| next.has(Shape::NUMERAL))
        {
            return dated;
        }
        dated |= token.has(Shape::NUMERAL) || token.is(Class::MONTH);
        let fits = token.has(Shape::NUMERAL) || token.is(Class::MONTH | Class::SEASON | Class::PART);
        if !(fits || dash || matches!(token.word, COMMA | STOP | SLASH | TO | OF | C | BC | BCE | AD | CE)) {
            break;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sentences(text: &str) -> Vec<String> {
        let (lexicon, mut cursor, mut found) = (Lexicon::english(), Cursor::default(), Vec::new());
        while (cursor.byte as usize) < text.len() {
            let passage = Passage::read(text, &mut cursor, &lexicon);
            for index in 0..passage.sentences.len() {
                let sentence = passage.sentence(index, text, &lexicon);
                found.push(sentence.quote(0..sentence.tokens.len()).to_owned());
            }
        }
        found
    }

    #[test]
    fn initials_and_abbreviations_end_no_sentence() {
        let text = "V. I. Lenin left St. Petersburg in World War I. He said “go.” it ended.Then?";
        assert_eq!(
            sentences(text),
            ["V. I. Lenin left St. Petersburg in World War I.", "He said “go.”", "it ended.", "Then?"]
        );
    }

    #[test]
    fn a_newline_parts_notes_but_not_wrapped_prose() {
        let text = "war of\n1917–22 ended\n1924 - a death\n- a point\r\nMay 1925: a fall\r\n\r\nnext";
        assert_eq!(
            sentences(text),
            ["war of\n1917–22 ended", "1924 - a death", "- a point", "May 1925: a fall", "next"]
        );
    }

    #[test]
    fn a_long_paragraph_is_cut_between_sentences() {
        let found = sentences(&"One two three four five six. ".repeat(500));
        assert_eq!(found, vec!["One two three four five six."; 500]);
    }
}
