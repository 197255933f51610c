//! Offsets as JavaScript counts them, in UTF-16 code units.

use super::hash::eight_bytes;

/// A stretch of text, in UTF-16 code units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn overlaps(self, other: Span) -> bool {
        self.start < other.end && other.start < self.end
    }

    pub fn contains(self, other: Span) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

/// The part of `text` that `span` covers. It counts from the start, so keep it out of hot loops.
pub fn slice(text: &str, span: Span) -> &str {
    let (mut units, mut start) = (0, text.len());
    for (at, character) in text.char_indices() {
        if units >= span.start {
            start = start.min(at);
            if units >= span.end {
                return &text[start..at];
            }
        }
        units += character.len_utf16() as u32;
    }
    &text[start..]
}

/// Turns byte offsets into UTF-16 offsets, for one stretch of a text.
#[derive(Default)]
pub struct Offsets {
    /// How far bytes are ahead of UTF-16 units at the stretch's start.
    lead: u32,
    /// The same after each character that is not ASCII, by the byte offset of its end.
    leads: Vec<(u32, u32)>,
}

impl Offsets {
    /// `stretch` begins `byte` bytes, or `unit` UTF-16 units, into its text.
    pub fn new(stretch: &str, byte: u32, unit: u32) -> Self {
        let mut offsets = Offsets { lead: byte - unit, leads: Vec::new() };
        let (bytes, mut lead, mut at) = (stretch.as_bytes(), offsets.lead, 0);
        while at < bytes.len() {
            let beyond_ascii = eight_bytes(bytes, at) & u64::from_le_bytes([0x80; 8]);
            if beyond_ascii == 0 {
                at += 8;
                continue;
            }
            at += beyond_ascii.trailing_zeros() as usize / 8;
            let width = bytes[at].leading_ones();
            lead += (width - 1).min(2);
            at += width as usize;
            offsets.leads.push((byte + at as u32, lead));
        }
        offsets
    }

    pub fn unit(&self, byte: u32) -> u32 {
        let passed = self.leads.partition_point(|&(end, _)| end <= byte);
        byte - self.leads[..passed].last().map_or(self.lead, |&(_, lead)| lead)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_count_utf16_units() {
        let text = "é📚—x";
        let offsets = Offsets::new(text, 0, 0);
        assert_eq!([0, 2, 6, 9, 10].map(|byte| offsets.unit(byte)), [0, 1, 3, 4, 5]);
    }

    #[test]
    fn a_slice_is_cut_by_utf16_units() {
        assert_eq!(slice("é📚—x", Span { start: 1, end: 4 }), "📚—");
        assert_eq!(slice("abc", Span { start: 2, end: 9 }), "c");
        assert_eq!(slice("abc", Span { start: 1, end: 1 }), "");
    }
}
