//! Lines of input, however they were saved, in bounded memory.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read};

const MAX_LINE_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLine {
    TooLong,
    NotText,
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLong => "it is over 4 KiB long; give one item a line",
            Self::NotText => "it is not UTF-8 text; save or type it as UTF-8",
        })
    }
}

/// A line that is not blank, without its ending.
#[derive(Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1, blank lines included.
    pub number: u64,
    pub text: Result<String, BadLine>,
}

/// Reads UTF-8 or, after its byte-order mark, the UTF-16 that Windows tools write.
pub struct Lines<R> {
    input: BufReader<R>,
    /// How two bytes make a unit, once the input is known to be UTF-16.
    wide: Option<fn([u8; 2]) -> u16>,
    number: u64,
    after_carriage_return: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::new(input),
            wide: None,
            number: 0,
            after_carriage_return: false,
            ended: false,
        }
    }

    /// The next line, or `None` at the end. `before_waiting` runs before each read that may block.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<Line>> {
        while !self.ended {
            self.number += 1;
            let text = self.read_line(&mut before_waiting)?;
            if !text.as_ref().is_ok_and(|text| text.trim().is_empty()) {
                return Ok(Some(Line { number: self.number, text }));
            }
        }
        Ok(None)
    }

    fn read_line(
        &mut self,
        waiting: &mut impl FnMut() -> io::Result<()>,
    ) -> io::Result<Result<String, BadLine>> {
        let mut units = Vec::with_capacity(32);
        while let Some(unit) = self.read_unit(waiting)? {
            let after_carriage_return =
                std::mem::replace(&mut self.after_carriage_return, unit == 0x0D);
            match unit {
                0x0A if after_carriage_return => continue,
                0x0A | 0x0D => break,
                _ if units.len() <= MAX_LINE_BYTES => units.push(unit),
                _ => {}
            }
            if self.number == 1 && self.wide.is_none() {
                match units[..] {
                    [0xFF, 0xFE] => self.wide = Some(u16::from_le_bytes),
                    [0xFE, 0xFF] => self.wide = Some(u16::from_be_bytes),
                    _ => continue,
                }
                units.clear();
            }
        }
        if units.len() > MAX_LINE_BYTES {
            return Ok(Err(BadLine::TooLong));
        }
        let text = match self.wide {
            Some(_) => String::from_utf16(&units).ok(),
            None => String::from_utf8(units.iter().map(|&byte| byte as u8).collect()).ok(),
        };
        Ok(text.map(|text| text.trim_start_matches('\u{feff}').into()).ok_or(BadLine::NotText))
    }

    fn read_unit(
        &mut self,
        waiting: &mut impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<u16>> {
        let Some(first) = self.read_byte(waiting)? else { return Ok(None) };
        match self.wide {
            Some(join) => Ok(self.read_byte(waiting)?.map(|second| join([first, second]))),
            None => Ok(Some(first.into())),
        }
    }

    fn read_byte(
        &mut self,
        waiting: &mut impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<u8>> {
        if self.input.buffer().is_empty() {
            waiting()?;
        }
        let byte = self.input.fill_buf()?.first().copied();
        self.input.consume(1);
        self.ended = byte.is_none();
        Ok(byte)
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
