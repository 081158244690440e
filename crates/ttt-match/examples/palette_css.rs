//! Prints the palettes as a style sheet, for the page.

use ttt_match::Palette;

fn main() {
    let (light, dark) = (rules("light", Palette::LIGHT), rules("dark", Palette::DARK));
    println!(":root {{ {light} }}");
    println!("@media (prefers-color-scheme: dark) {{ :root {{ {dark} }} }}");
    println!(":root[data-theme=light] {{ {light} }}");
    println!(":root[data-theme=dark] {{ {dark} }}");
}

fn rules(scheme: &str, palette: Palette) -> String {
    let Palette { background, tile, grid, text, quiet, x, o, flash } = palette;
    let colours = [
        ("background", background),
        ("tile", tile),
        ("grid", grid),
        ("text", text),
        ("quiet", quiet),
        ("x", x),
        ("o", o),
        ("flash", flash),
    ];
    let variables = colours.map(|(name, [r, g, b])| format!("--{name}: #{r:02x}{g:02x}{b:02x};"));
    format!("color-scheme: {scheme}; {}", variables.join(" "))
}
