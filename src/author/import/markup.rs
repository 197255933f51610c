//! Takes HTML or Markdown out of a cell, and leaves alone the text that only looks like it.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use pulldown_cmark::{Event, Parser, TagEnd};

use super::cell::is_blank;

const BLOCKS: &str = "p div br hr li ul ol dl dt dd tr table caption blockquote pre figure figcaption section article \
    h1 h2 h3 h4 h5 h6";
const INLINE: &str = "a b i u s em strong span font sub sup small big code tt cite q mark abbr del ins strike td th \
    center nolink";
/// Elements whose content is not text for a reader.
const UNSEEN: &str = "script style title iframe noscript template textarea svg";

pub(super) fn to_text(cell: &str) -> String {
    if has_html(cell) {
        html_to_text(cell)
    } else if has_markdown(cell) {
        markdown_to_text(cell)
    } else if has_entity(cell) {
        html_to_text(&cell.replace('<', "&lt;"))
    } else {
        cell.to_owned()
    }
}

/// The address of the cell's first link, if it is HTML that has one.
pub(super) fn link_target(cell: &str) -> Option<String> {
    Tokenizer::new(cell).flatten().find_map(|token| match token {
        Token::StartTag(tag) => tag.attributes.get(&b"href"[..]).map(|href| String::from_utf8_lossy(href).into_owned()),
        _ => None,
    })
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

/// "a<b and c>d" is not markup, so it takes an end tag, or a start tag that needs none.
fn has_html(cell: &str) -> bool {
    cell.split('<').skip(1).any(|piece| {
        let tag = piece.strip_prefix('/').unwrap_or(piece);
        let (name, rest) = tag.split_at(tag.bytes().take_while(u8::is_ascii_alphanumeric).count());
        let known = [BLOCKS, INLINE, UNSEEN, "img"].iter().any(|names| is_among(names, name));
        let bare = rest.trim_start_matches([' ', '/']).starts_with('>');
        let has_attribute =
            rest.starts_with(' ') && rest.split_once('>').is_some_and(|(inside, _)| inside.contains('='));
        let is_end_tag = piece.starts_with('/');
        let needs_no_end = is_among("p br hr li", name);
        known && if is_end_tag { bare } else { has_attribute || bare && needs_no_end }
    })
}

fn has_entity(cell: &str) -> bool {
    cell.split('&').skip(1).any(|piece| {
        let length = piece.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'#').count();
        length > 1 && piece[length..].starts_with(';')
    })
}

/// A table from a chat has its terms in bold. In "2**3" and in TeX, the signs mean something else.
fn has_markdown(cell: &str) -> bool {
    let opens_bold = |word: &str| word.strip_prefix("**").is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    (cell.contains("](http") || cell.split(' ').any(opens_bold)) && !cell.contains('\\')
}

fn markdown_to_text(markdown: &str) -> String {
    Parser::new(markdown).fold(String::new(), |text, event| match event {
        Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) | Event::Html(words) => text + &words,
        Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::Heading(_)) => {
            text + "\n"
        }
        _ => text,
    })
}

fn html_to_text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = HtmlText::default();
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => {
                text.open(&String::from_utf8_lossy(&tag.name), tag.self_closing);
                if let Some(alt) = tag.attributes.get(&b"alt"[..]) {
                    text.pictures += &format!(" {}", String::from_utf8_lossy(alt));
                }
            }
            Token::EndTag(tag) => text.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(words) => text.add(&String::from_utf8_lossy(&words)),
            _ => {}
        }
    }
    if is_blank(&text.words) { text.pictures } else { text.words }
}

#[derive(Default)]
struct HtmlText {
    words: String,
    /// What its pictures show, which is all that a definition with no words has to give.
    pictures: String,
    /// The element that hides what is being read.
    unseen: Option<String>,
    raised: bool,
    /// A list item has ended, and on one line it would run into the next.
    item_ended: bool,
}

impl HtmlText {
    fn open(&mut self, name: &str, self_closing: bool) {
        if self.unseen.is_none() && !self_closing && is_among(UNSEEN, name) {
            self.unseen = Some(name.to_owned());
        }
        self.raised |= name == "sup";
        self.separate(name);
    }

    fn close(&mut self, name: &str) {
        self.unseen.take_if(|unseen| unseen == name);
        self.raised &= name != "sup";
        self.separate(name);
    }

    /// Keeps the words on either side of a block or a table cell apart.
    fn separate(&mut self, name: &str) {
        self.item_ended |= matches!(name, "li" | "tr");
        if is_among(BLOCKS, name) {
            self.words.push('\n');
        } else if matches!(name, "td" | "th") {
            self.words.push(' ');
        }
    }

    fn add(&mut self, words: &str) {
        if self.unseen.is_some() {
            return;
        }
        if !is_blank(words) && std::mem::take(&mut self.item_ended) {
            let before = self.words.trim_end();
            if !before.is_empty() && !before.ends_with(['.', ',', ';', ':', '!', '?']) {
                self.words.insert(before.len(), ';');
            }
        }
        // Run together, 10<sup>3</sup> would be another number.
        let raise = |letter: char| letter.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
        let raised = self.raised;
        self.words.extend(words.chars().map(|letter| raise(letter).filter(|_| raised).unwrap_or(letter)));
    }
}
