//! Makes `site/view.d.ts` from the Rust types.

use std::collections::BTreeMap;
use std::fs;

use ts_rs::{TS, TypeVisitor};

const FILE: &str = "site/view.d.ts";
const HEADER: &str = r#"// Made from the Rust types by `cargo test -p ttt-web`. Do not edit.

export type Mark = "X" | "O" | "";

export type GridPosition = [column: number, row: number];
"#;

/// The TypeScript declaration of each type, by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_ours = T::output_path().is_some(); // A built-in type has no file of its own.
        if is_ours && !self.0.contains_key(&T::name()) {
            self.0.insert(T::name(), format!("\nexport {}\n", T::decl()));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_rust_code() {
    let mut declarations = Declarations::default();
    declarations.visit::<crate::frame::Frame>();
    let made = declarations.0.into_values().fold(HEADER.to_owned(), |all, one| all + &one);
    let made: String = made.lines().map(|line| line.trim_end().to_owned() + "\n").collect();
    if fs::read_to_string(FILE).unwrap().replace('\r', "") != made {
        fs::write(FILE, made).unwrap();
        panic!("{FILE} was out of date, and has been made anew: commit it");
    }
}
