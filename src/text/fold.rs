//! What each character is to a reader, and its plain form.
//!
//! The standard library's Unicode tables would cost a tenth of the download, so this covers by
//! range the scripts that have case: Latin, Greek and Cyrillic. Letters of others stand as they are.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Glyph {
    Letter {
        plain: char,
        capital: bool,
    },
    /// A letter that folds to two, such as "ß".
    Ligature(&'static str),
    /// A character that is a word by itself, as in Chinese.
    Ideograph,
    /// A combining accent, a soft hyphen, a joiner or a direction mark.
    Invisible,
    Space,
    Symbol(char),
}

/// The plain letters of U+00C0 to U+017F.
const LATIN: &[u8; 192] = b"aaaaaaaceeeeiiiidnooooo*ouuuuytsaaaaaaaceeeeiiiidnooooo/ouuuuyty\
aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll\
lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

#[inline(always)]
pub(super) fn glyph(character: char) -> Glyph {
    if character.is_ascii_alphanumeric() {
        return Glyph::Letter { plain: character.to_ascii_lowercase(), capital: character.is_ascii_uppercase() };
    }
    rarer_glyph(character)
}

fn rarer_glyph(character: char) -> Glyph {
    let code = u32::from(character);
    let letter = |plain: u32, capital| Glyph::Letter { plain: char::from_u32(plain).unwrap_or(character), capital };
    let even = code % 2 == 0;
    match code {
        0..=0x20 | 0x7F..=0xA0 | 0x2000..=0x200A | 0x2028 | 0x2029 | 0x202F | 0x205F | 0x3000 => Glyph::Space,
        0xAD | 0x300..=0x36F | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x2069 | 0xFE00..=0xFE0F | 0xFEFF => {
            Glyph::Invisible
        }
        0x60 | 0xB4 | 0x2B9..=0x2BC | 0x2018..=0x201B | 0x2032 => Glyph::Symbol('\''),
        0xAB | 0xBB | 0x201C..=0x201F => Glyph::Symbol('"'),
        0x2010..=0x2013 | 0x2212 => Glyph::Symbol('-'),
        0x2014 | 0x2015 => Glyph::Symbol('—'),
        0xDF => Glyph::Ligature("ss"),
        0xE6 => Glyph::Ligature("ae"),
        0x153 => Glyph::Ligature("oe"),
        0xFB00 => Glyph::Ligature("ff"),
        0xFB01 => Glyph::Ligature("fi"),
        0xFB02 => Glyph::Ligature("fl"),
        0x21..=0xBF | 0xD7 | 0xF7 | 0x60C | 0x61B | 0x61F | 0x964 => Glyph::Symbol(character),
        0xC0..=0x17F => {
            let capital = match code {
                ..=0xFF => code < 0xDF,
                0x139..=0x148 | 0x179..=0x17E => !even,
                _ => even,
            };
            letter(LATIN[code as usize - 0xC0].into(), capital)
        }
        0x1A0 | 0x1A1 | 0x1ECC..=0x1EE3 => letter('o'.into(), even),
        0x1AF | 0x1B0 => letter('u'.into(), !even),
        0x218 | 0x219 => letter('s'.into(), even),
        0x21A | 0x21B => letter('t'.into(), even),
        0x1EA0..=0x1EB7 => letter('a'.into(), even),
        0x1EB8..=0x1EC7 => letter('e'.into(), even),
        0x1EC8..=0x1ECB => letter('i'.into(), even),
        0x1EE4..=0x1EF1 => letter('u'.into(), even),
        0x1EF2..=0x1EF9 => letter('y'.into(), even),
        0x401 | 0x451 => letter('е'.into(), code == 0x401),
        0x391..=0x3A9 | 0x410..=0x42F => letter(code + 0x20, true),
        0x400..=0x40F => letter(code + 0x50, true),
        0x2016..=0x303F | 0xE000..=0xF8FF | 0xFE10..=0xFE6F | 0xFF00..=0xFF20 | 0xFFF0..=0xFFFF | 0x1F000..=0x1FFFF => {
            Glyph::Symbol(character)
        }
        0x3040..=0x9FFF => Glyph::Ideograph,
        _ => letter(code, false),
    }
}

/// `text` without case, accents or invisible characters, and with plain quotes, dashes and spaces.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for character in text.chars() {
        match glyph(character) {
            Glyph::Letter { plain, .. } | Glyph::Symbol(plain) => folded.push(plain),
            Glyph::Ligature(letters) => folded.push_str(letters),
            Glyph::Ideograph => folded.push(character),
            Glyph::Space => folded.push(' '),
            Glyph::Invisible => {}
        }
    }
    folded
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn case_accents_and_typography_fold_away() {
        assert_eq!(fold("Ramo\u{301}n ŁÓDŹ Straße Việt Ştefan Žižka"), "ramon lodz strasse viet stefan zizka");
        assert_eq!(fold("ЛЕНИН Хрущёв"), "ленин хрущев");
        assert_eq!(fold("Bol\u{AD}shevik’s\u{A0}“A–B”"), "bolshevik's \"a-b\"");
    }
}
