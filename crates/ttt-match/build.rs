//! Turns each `po/CODE.po` into the text that `src/language.rs` reads, so that the program and the
//! page need no parser for the catalogues or for their rules of plurals.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use polib::catalog::Catalog;
use polib::message::MessageView;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=po");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let mut files: Vec<PathBuf> = fs::read_dir("po")?.flatten().map(|entry| entry.path()).collect();
    files.sort();
    let mut languages = String::from(r#"&[Source { code: "en", name: "English", catalogue: "" },"#);
    for file in files.iter().filter(|file| file.extension().is_some_and(|it| it == "po")) {
        let code = file.file_stem().unwrap_or_default().display().to_string();
        let named = |error: &dyn std::fmt::Display| format!("{}: {error}", file.display());
        let catalogue = polib::po_file::parse(file).map_err(|error| named(&error))?;
        let name = catalogue.find_message(Some("this language"), "English", None);
        let name = name.ok_or(named(&"the language has no name"))?.msgstr()?;
        let forms = plural_forms(&catalogue).map_err(|it| named(&it))?;
        let usable = catalogue.messages().filter(|it| it.is_translated() && !it.is_fuzzy());
        let text = forms + &usable.map(record).collect::<String>();
        write!(languages, "Source {{ code: {code:?}, name: {name:?}, catalogue: {text:?} }},")?;
    }
    Ok(fs::write(out.join("languages.rs"), languages + "]")?)
}

fn record(message: &dyn MessageView) -> String {
    let context = message.msgctxt().filter(|it| !it.is_empty()).map(|it| format!("{it}|"));
    let forms = match message.msgstr_plural() {
        Ok(forms) => forms.join("\u{1f}"),
        Err(_) => message.msgstr().unwrap_or_default().into(),
    };
    format!("\u{1e}{}{}\u{1f}{forms}", context.unwrap_or_default(), message.msgid())
}

/// The number of the form that goes with each count below 200, after which every rule repeats.
fn plural_forms(catalogue: &Catalog) -> Result<String, &'static str> {
    let is_plural = match catalogue.metadata.plural_rules.expr.trim_matches(['(', ')', ' ']) {
        "n != 1" => |count| count != 1,
        "n > 1" => |count| count > 1,
        _ => return Err("add its rule of plurals to build.rs"),
    };
    Ok((0..200).map(|count| if is_plural(count) { '1' } else { '0' }).collect())
}
