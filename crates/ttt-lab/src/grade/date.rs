//! Dates as platforms write them for people, in the teacher's language.

use time::{Date, PrimitiveDateTime};

/// Each month's names in English, German, French, Spanish, Portuguese, Italian and Dutch, without repeats.
const MONTHS: [&str; 12] = [
    "january januar jänner janvier enero janeiro gennaio januari",
    "february februar février febrero fevereiro febbraio februari",
    "march märz mars marzo março maart",
    "april avril abril aprile",
    "may mai mayo maio maggio mei",
    "june juni juin junio junho giugno",
    "july juli juillet julio julho luglio",
    "august août agosto augustus",
    "september septembre septiembre setembro settembre",
    "october oktober octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember décembre diciembre dezembro dicembre",
];
const SHORTEST_ABBREVIATION: usize = 3;

/// Returns the month, from 1 to 12, for its name or abbreviation in lower case.
fn month_named(word: &str) -> Option<u8> {
    let is_among = |names: &str| {
        word.len() >= SHORTEST_ABBREVIATION && names.split(' ').any(|name| name.starts_with(word))
    };
    (1..).zip(MONTHS).find(|(_, names)| is_among(names)).map(|(number, _)| number)
}

/// Reads a date to the minute. Returns `None` unless the month is named or the year comes first, since `01/02`
/// can be read in two ways.
pub fn parse(text: &str) -> Option<PrimitiveDateTime> {
    let text = text.to_lowercase();
    let words: Vec<_> = text.split(|c: char| !c.is_alphabetic()).collect();
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    // The search runs backwards, since a weekday comes first and may look like a month: `mar.` is a French Tuesday.
    let named_month = words.iter().rev().find_map(|word| month_named(word));
    let [year, month, day, hour, minute]: [u16; 5] =
        match (named_month, &numbers.collect::<Vec<_>>()[..]) {
            (Some(month), &[day, year, hour, minute]) => [year, month.into(), day, hour, minute],
            // In a file's name the time has no colon, so 9:26 is `926`.
            (Some(month), &[day, year, clock]) => {
                [year, month.into(), day, clock / 100, clock % 100]
            }
            // Any seconds and time zone after the minute are ignored.
            (None, &[year @ (1000..), month, day, hour, minute, ..]) => {
                [year, month, day, hour, minute]
            }
            _ => return None,
        };
    let after_time = text.rsplit(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    let hour = match after_time.replace(['.', ' '], "").as_str() {
        "am" => hour % 12,
        "pm" => hour % 12 + 12,
        _ => hour,
    };
    let [month, day, hour, minute] = [month, day, hour, minute].map(|it| u8::try_from(it).ok());
    let date = Date::from_calendar_date(year.into(), month?.try_into().ok()?, day?).ok()?;
    date.with_hms(hour?, minute?, 0).ok()
}

/// Writes a date as in `2026-12-27 06:39`.
pub fn format_date_time(time: PrimitiveDateTime) -> String {
    let (year, month, day) = (time.year(), u8::from(time.month()), time.day());
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", time.hour(), time.minute())
}

#[test]
fn a_date_is_read_in_each_language_or_not_at_all() {
    for text in [
        "Tuesday, 1 December 2026, 6:39 PM",
        "Tuesday, December 1, 2026, 6:39 PM",
        "Dienstag, 1. Dezember 2026, 18:39",
        "mardi 1 décembre 2026, 18:39",
        "martes, 1 de diciembre de 2026, 18:39",
        "terça-feira, 1 dez. 2026, 18:39",
        "2026年 12月 1日(火曜日) 18:39",
        "2026-12-01T18:39:00",
    ] {
        assert_eq!(
            parse(text).map(format_date_time).as_deref(),
            Some("2026-12-01 18:39"),
            "{text}"
        );
    }
    for text in ["-", "", "01/12/2026 18:39", "wtorek, 1 grudnia 2026, 18:39"] {
        assert_eq!(parse(text), None, "{text}");
    }
}
