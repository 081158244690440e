//! Checks that every catalogue in `po/` has exactly the messages that the source has.

use std::collections::BTreeSet;
use std::fs;

use proc_macro2::{TokenStream, TokenTree};
use ttt_match::Language;

/// Collects the string literals of some source, leaving out comments, attributes and conditions.
fn collect_strings(tokens: TokenStream, found: &mut BTreeSet<String>) {
    let mut tokens = tokens.into_iter();
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Group(group) => collect_strings(group.stream(), found),
            TokenTree::Literal(literal) if literal.to_string().starts_with('"') => {
                let source = literal.to_string();
                let lines = source.trim_matches('"').split("\\\n").map(str::trim_start);
                found.insert(lines.collect::<String>().replace("\\n", "\n"));
            }
            _ if ["#", "cfg"].contains(&token.to_string().as_str()) => {
                tokens.find(|token| matches!(token, TokenTree::Group(_)));
            }
            _ => {}
        }
    }
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap()).collect()
}

fn messages() -> BTreeSet<String> {
    let mut found = BTreeSet::from(["this language|English".into()]);
    let folders = ["src/words", "src/view", "src/view/scenes"];
    let entries = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let files = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    for file in files.chain(["src/dialogue/mod.rs".into()]) {
        let source = fs::read_to_string(file).unwrap().replace('\r', "");
        collect_strings(source.parse().unwrap(), &mut found);
    }
    found
        .retain(|text| text.split(['{', '}']).step_by(2).any(|it| it.contains(char::is_lowercase)));
    found
}

#[test]
fn every_language_has_every_message_with_the_same_placeholders() {
    let wanted = messages();
    assert!(wanted.len() > 200 && Language::all().count() >= 5);
    for code in Language::all().skip(1).map(Language::code) {
        let catalogue = polib::po_file::parse(format!("po/{code}.po").as_ref()).unwrap();
        let mut found = BTreeSet::new();
        for message in catalogue.messages() {
            let english = message.msgid();
            let context = message.msgctxt().filter(|it| !it.is_empty()).map(|it| format!("{it}|"));
            found.insert(context.unwrap_or_default() + english);
            found.extend(message.msgid_plural().map(String::from));
            let single = vec![message.msgstr().unwrap_or_default().into()];
            for form in message.msgstr_plural().unwrap_or(&single) {
                assert!(!form.is_empty() && !message.is_fuzzy(), "{code}: translate {english:?}");
                assert_eq!(placeholders(form), placeholders(english), "{code}: {form}");
            }
        }
        let (lacking, spare) = (&wanted - &found, &found - &wanted);
        assert!(
            lacking.len() + spare.len() == 0,
            "{code} lacks {lacking:#?}, and has no use for {spare:#?}"
        );
    }
}
