//! Which language the system asks for.

use ttt_match::Language;

/// Returns the system's language as gettext would: the list in `LANGUAGE` stands in for the locale, unless
/// that is the C locale.
#[cfg(target_os = "linux")]
pub fn system_language() -> Language {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let is_c_locale = |locale: &str| matches!(locale, "C" | "POSIX");
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let Some(locale) = locale.filter(|locale| !is_c_locale(locale)) else {
        return Language::default();
    };
    let preferences = variable("LANGUAGE").unwrap_or(locale);
    let mut preferences = preferences.split(':').take_while(|tag| !is_c_locale(tag));
    preferences.find_map(Language::of_tag).unwrap_or_default()
}

#[cfg(not(target_os = "linux"))]
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::of_tag(&tag)).unwrap_or_default()
}
