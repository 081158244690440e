//! Writes the site's languages to a folder, and prints the palettes as a style sheet.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use ttt_match::{Language, Palette};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("give the folder to write to")?);
    fs::create_dir_all(&folder)?;
    // English comes first, and has no catalogue.
    for language in Language::all().skip(1) {
        fs::write(folder.join(language.code()).with_extension("txt"), language.source())?;
    }
    let (light, dark) = (rules("light", Palette::LIGHT), rules("dark", Palette::DARK));
    println!(":root {{ {light} }}");
    println!("@media (prefers-color-scheme: dark) {{ :root {{ {dark} }} }}");
    println!(":root[data-theme=light] {{ {light} }}");
    println!(":root[data-theme=dark] {{ {dark} }}");
    // A flash is yellow in both themes, so a flashing square always takes the light theme's dark marks.
    println!(".flashing {{ {light} }}");
    Ok(())
}

fn rules(scheme: &str, palette: Palette) -> String {
    let Palette { background, tile, grid, text, quiet, x, o, good, flash } = palette;
    let colours = [
        ("background", background),
        ("tile", tile),
        ("grid", grid),
        ("text", text),
        ("quiet", quiet),
        ("x", x),
        ("o", o),
        ("good", good),
        ("flash", flash),
    ];
    let variables = colours.map(|(name, [r, g, b])| format!("--{name}: #{r:02x}{g:02x}{b:02x};"));
    // Without `only`, a browser's forced dark mode recolours some parts and not others.
    format!("color-scheme: only {scheme}; {}", variables.join(" "))
}
