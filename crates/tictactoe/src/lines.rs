//! Reads lines of input in bounded memory, in UTF-8 or UTF-16 and with any line ending.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

const MAX_LINE_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("it is over 4 KiB long; give one item a line")]
    TooLong,
    #[error("it is not UTF-8 text; save or type it as UTF-8")]
    NotText,
}

/// A line that is not blank, without its ending.
#[derive(Debug, PartialEq, Eq)]
pub struct InputLine {
    /// The line's number, counted from 1 with blank lines included.
    pub number: u64,
    pub text: Result<String, BadLine>,
}

/// Reads UTF-8 or, after its byte-order mark, the UTF-16 that Windows tools write.
pub struct Lines<R> {
    input: R,
    decoder: Decoder,
    /// The characters that are decoded, and not yet part of a line.
    decoded: VecDeque<char>,
    /// The number of the last line that was read.
    number: u64,
    after_carriage_return: bool,
    /// The input has no more bytes, though `decoded` may still hold characters.
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        // This decoder switches to UTF-16 by itself if the input begins with that byte-order mark.
        let (decoder, decoded) = (UTF_8.new_decoder(), VecDeque::new());
        Self { input, decoder, decoded, number: 0, after_carriage_return: false, ended: false }
    }

    /// Returns the next line, or `None` at the end. `before_waiting` runs before each read that may block.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<InputLine>> {
        while !self.ended || !self.decoded.is_empty() {
            self.number += 1;
            let text = self.read_line(&mut before_waiting)?;
            if !text.as_ref().is_ok_and(|text| text.trim().is_empty()) {
                return Ok(Some(InputLine { number: self.number, text }));
            }
        }
        Ok(None)
    }

    fn read_line(
        &mut self,
        before_waiting: &mut impl FnMut() -> io::Result<()>,
    ) -> io::Result<Result<String, BadLine>> {
        let mut text = String::new();
        while let Some(character) = self.read_character(before_waiting)? {
            let after_carriage_return =
                std::mem::replace(&mut self.after_carriage_return, character == '\r');
            match character {
                '\n' if after_carriage_return => {}
                '\n' | '\r' => break,
                // A long line is kept only until it passes the limit, which is enough to refuse it below.
                _ if text.len() <= MAX_LINE_BYTES => text.push(character),
                _ => {}
            }
        }
        Ok(if text.len() > MAX_LINE_BYTES {
            Err(BadLine::TooLong)
        } else if text.contains(char::REPLACEMENT_CHARACTER) {
            Err(BadLine::NotText)
        } else {
            // Files that were joined have a byte-order mark each.
            Ok(text.trim_start_matches('\u{feff}').into())
        })
    }

    fn read_character(
        &mut self,
        before_waiting: &mut impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<char>> {
        while self.decoded.is_empty() && !self.ended {
            before_waiting()?;
            let mut bytes = [0; 8192];
            let count = self.input.read(&mut bytes)?;
            self.ended = count == 0;
            let mut text = String::with_capacity(4 * bytes.len());
            // The decoder never runs out of room, since `text` has four bytes for each byte read.
            let _ = self.decoder.decode_to_string(&bytes[..count], &mut text, self.ended);
            self.decoded.extend(text.chars());
        }
        Ok(self.decoded.pop_front())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<(u64, Result<String, BadLine>)> {
        let mut lines = Lines::new(bytes);
        std::iter::from_fn(|| lines.next(|| Ok(())).unwrap())
            .map(|line| (line.number, line.text))
            .collect()
    }

    #[test]
    fn every_ending_and_encoding_gives_the_same_lines() {
        let expected = [(1, Ok("é ".into())), (4, Ok("b".into()))];
        for ending in ["\n", "\r\n", "\r"] {
            let text = "\u{feff}é \n\n  \nb".replace('\n', ending);
            assert_eq!(read(text.as_bytes()), expected);
            for split in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(
                    read(&text.encode_utf16().flat_map(split).collect::<Vec<_>>()),
                    expected
                );
            }
        }
    }

    #[test]
    fn a_bad_line_does_not_spoil_the_next() {
        let input = [&[b'x'; 4096][..], b"\n", &[b'x'; 4097], b"\n\xff\nok\n"].concat();
        let texts: Vec<_> =
            read(&input).into_iter().map(|(_, text)| text.map(|text| text.len())).collect();
        assert_eq!(texts, [Ok(4096), Err(BadLine::TooLong), Err(BadLine::NotText), Ok(2)]);
    }
}
