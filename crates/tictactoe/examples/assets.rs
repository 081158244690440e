//! Writes the icons, menu entry, manual pages and shell completions to a folder, for packaging.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;
use ttt_match::Language;
use ttt_match::words::{MenuEntry, menu_entry};

const DESKTOP: &str = include_str!("../../../packaging/org.tictactoe.TicTacToe.desktop");
const METAINFO: &str = include_str!("../../../packaging/org.tictactoe.TicTacToe.metainfo.xml");

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("give the folder to write to")?);
    fs::create_dir_all(&folder)?;
    clap_mangen::generate_to(tictactoe::Cli::command(), &folder)?;
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut tictactoe::Cli::command(), "tictactoe", &folder)?;
    }
    for side in [16, 32, 48, 64, 128, 192, 256, 512] {
        write_icon(side, File::create(folder.join(format!("icon-{side}.png")))?)?;
    }
    let (mut desktop, mut names) = (DESKTOP.to_owned(), String::new());
    for language in Language::all().skip(1) {
        let (code, MenuEntry { name, summary, keywords }) = (language.code(), menu_entry(language));
        desktop += &format!(
            "Name[{code}]={name}\nComment[{code}]={summary}\nKeywords[{code}]={keywords}\n"
        );
        for (tag, text) in [("name", name), ("summary", summary)] {
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            names += &format!("  <{tag} xml:lang=\"{code}\">{text}</{tag}>\n");
        }
    }
    fs::write(folder.join("org.tictactoe.TicTacToe.desktop"), desktop)?;
    let metainfo = METAINFO.replace("</component>", &(names + "</component>"));
    Ok(fs::write(folder.join("org.tictactoe.TicTacToe.metainfo.xml"), metainfo)?)
}

/// Writes the icon as an indexed PNG with no filter. Flat colours pack smallest that way, which keeps the site small.
fn write_icon(side: u16, file: File) -> Result<(), Box<dyn Error>> {
    let bytes = tictactoe::icon(side);
    let pixels: &[[u8; 4]] = bytes.as_chunks().0;
    let colours = Vec::from_iter(BTreeSet::from_iter(pixels));
    let index = |pixel| u8::try_from(colours.partition_point(|&colour| colour < pixel));
    let indices = pixels.iter().map(index).collect::<Result<Vec<_>, _>>()?;
    let mut encoder = png::Encoder::new(file, side.into(), side.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colours.iter().flat_map(|&&[r, g, b, _]| [r, g, b]).collect::<Vec<_>>());
    encoder.set_trns(colours.iter().map(|[.., alpha]| *alpha).collect::<Vec<_>>());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    Ok(encoder.write_header()?.write_image_data(&indices)?)
}
