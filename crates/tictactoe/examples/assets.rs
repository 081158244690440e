//! Writes the icons, manual pages and shell completions to a folder, for packaging.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("give the folder to write to")?);
    fs::create_dir_all(&folder)?;
    clap_mangen::generate_to(tictactoe::Cli::command(), &folder)?;
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut tictactoe::Cli::command(), "tictactoe", &folder)?;
    }
    for side in [48, 64, 128, 192, 512] {
        let file = File::create(folder.join(format!("icon-{side}.png")))?;
        let mut encoder = png::Encoder::new(file, side.into(), side.into());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        // Flat colours pack smaller unfiltered, and the site counts its bytes.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.write_header()?.write_image_data(&tictactoe::icon(side))?;
    }
    Ok(())
}
