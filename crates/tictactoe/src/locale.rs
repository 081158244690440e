//! Which language the system asks for.

use ttt_match::Language;

/// The list in `LANGUAGE`, and then the locale in force, which is the first of the others to be set.
#[cfg(target_os = "linux")]
pub fn system_language() -> Language {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    Language::best_of(&[variable("LANGUAGE"), locale].map(Option::unwrap_or_default).join(":"))
}

#[cfg(not(target_os = "linux"))]
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::of_tag(&tag)).unwrap_or_default()
}
