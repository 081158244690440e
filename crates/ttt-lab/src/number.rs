//! Numbers as people write them, with either decimal mark and any separator of thousands.

/// The decimal marks and the separators of thousands.
pub const SEPARATORS: [char; 7] = ['.', ',', ' ', '\u{a0}', '\u{202f}', '\'', '’'];
/// The signs that people and spreadsheets write for a minus.
pub const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// Returns each number that unsigned digits can mean, the smallest first. `1,000` has two readings.
pub fn readings(text: &str) -> Vec<f64> {
    let with_each_mark = ['.', ','].map(|mark| with_decimal_mark(text.trim(), mark));
    let mut numbers: Vec<_> = with_each_mark.into_iter().flatten().collect();
    numbers.sort_by(f64::total_cmp);
    numbers.dedup();
    numbers
}

fn with_decimal_mark(text: &str, mark: char) -> Option<f64> {
    let (whole, fraction) = text.split_once(mark).unwrap_or((text, ""));
    let groups: Vec<_> = whole.split(SEPARATORS).collect();
    let (first, thousands) = groups.split_first()?;
    let can_begin_thousands = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_well_grouped = thousands.iter().all(|group| can_begin_thousands && group.len() == 3);
    let whole = groups.concat();
    let is_digits = whole.chars().chain(fraction.chars()).all(|c| c.is_ascii_digit());
    if is_well_grouped && is_digits { format!("{whole}.{fraction}").parse().ok() } else { None }
}

#[test]
fn a_number_has_each_reading_that_a_country_gives_it() {
    for text in ["1000", "1,000.00", "1.000,00", "1 000", "1\u{202f}000,0", "1'000.0", "1000,000"] {
        assert_eq!(readings(text), [1000.0], "{text}");
    }
    for text in ["0,125", "0.125", ".125"] {
        assert_eq!(readings(text), [0.125], "{text}");
    }
    for text in ["1,500", "1.500"] {
        assert_eq!(readings(text), [1.5, 1500.0], "{text}");
    }
    for text in ["", ".", "17 5", "1,00,0", "1e3", "inf", "-1", "1.2.3"] {
        assert!(readings(text).is_empty(), "{text}");
    }
}
