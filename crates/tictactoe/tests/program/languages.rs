//! What programs read stays English.

use crate::{finish, program, run};

#[test]
fn the_locale_changes_nothing_that_a_program_reads() {
    for arguments in [&["terminal"][..], &["analyze"], &["analyze", "--json"], &["--help"]] {
        let (mut german, lines) = (program(arguments), "5\nXO.......\nscore");
        german.envs(["LANGUAGE", "LC_ALL", "LANG"].map(|name| (name, "de_DE.UTF-8")));
        assert_eq!(finish(german, lines).out, run(arguments, lines).out);
    }
}

#[test]
fn the_dialogue_speaks_the_language_of_the_flag_and_knows_its_own_names_for_squares() {
    let out = run(&["terminal", "--language", "fr-CA"], "En haut À  gauche\ncenter").out;
    assert!(
        out.ends_with("O a joué la case du centre.\nX . .\n. O .\n. . .\nÀ X de jouer\n"),
        "{out}"
    );
}

#[test]
fn an_accent_may_be_left_out_or_typed_apart() {
    let said = |line| run(&["terminal", "--language", "fr"], line).out;
    for line in ["en bas a droite", "en bas a\u{300} droite"] {
        assert_eq!(said(line), said("9"));
    }
}

#[test]
fn an_unknown_language_is_wrong_usage() {
    let ran = run(&["terminal", "--language", "german"], "");
    assert!(ran.code == 2 && ran.err.contains("en, de, es, fr, pt"), "{}", ran.err);
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_language_comes_from_the_usual_variables() {
    for (variables, ending) in [
        ("LANG=es_MX.UTF-8", "Le toca a X\n"),
        ("LANG=es LC_MESSAGES=pt_BR", "Vez de X\n"),
        ("LANG=es LC_MESSAGES=pt LC_ALL=de_DE", "X ist dran\n"),
        ("LANG=es LC_ALL=C", "X to move\n"),
        ("LANG=de LC_ALL= LANGUAGE=ja:es:fr", "Le toca a X\n"),
        ("LANG=ja_JP.UTF-8", "X to move\n"),
        ("LANGUAGE=de LC_ALL=C LANG=de_DE", "X to move\n"),
        ("LANGUAGE=de LC_MESSAGES=POSIX LANG=de_DE", "X to move\n"),
        ("LANGUAGE=de LANG=C", "X to move\n"),
        ("LANGUAGE=de", "X to move\n"),
        ("LANGUAGE=de LC_MESSAGES=C.UTF-8 LANG=C", "X ist dran\n"),
        ("LANGUAGE=ja:C:de LANG=de_DE", "X to move\n"),
        ("LANGUAGE=ja LANG=de_DE", "X to move\n"),
        ("LANGUAGE= LANG=de_DE", "X ist dran\n"),
    ] {
        let mut command = program(&["terminal", "--language", "system"]);
        command.env_clear().envs(variables.split(' ').filter_map(|it| it.split_once('=')));
        assert!(finish(command, "").out.ends_with(ending), "{variables}");
    }
}
