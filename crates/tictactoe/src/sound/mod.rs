//! Plays the match's sounds. Each has a thread and a connection of its own, so that nothing is open
//! or running between sounds, and no move waits for one.

#[cfg(target_os = "linux")]
mod pulse;
#[cfg(not(target_os = "linux"))]
mod system;

use std::f32::consts::TAU;
use std::thread::{self, JoinHandle};

#[cfg(target_os = "linux")]
use pulse::play;
#[cfg(not(target_os = "linux"))]
use system::play;
use ttt_match::{Note, Sound};

/// How many samples there are in a second.
const RATE: u32 = 22_050;
/// The most sounds that play at once, so that threads do not pile up if the sound server hangs.
const MAX_PLAYING: usize = 4;

#[derive(Default)]
pub struct Speaker {
    playing: Vec<JoinHandle<()>>,
}

impl Speaker {
    /// Plays a sound, if one is given. Where there is nothing to play it on, nothing happens.
    pub fn play(&mut self, sound: Option<Sound>) {
        self.playing.retain(|thread| !thread.is_finished());
        if let Some(sound) = sound
            && self.playing.len() < MAX_PLAYING
        {
            self.playing.push(thread::spawn(move || play(&samples(sound), RATE)));
        }
    }
}

/// Returns a sound's samples, for one channel. Each is 16 bits, with the low byte first.
fn samples(sound: Sound) -> Vec<u8> {
    // After six times its `fade`, a note has fallen to about 1/400 of its peak, and is cut off.
    let ends_ms = sound.notes().map(|note| u32::from(note.start + Note::ATTACK + 6 * note.fade));
    let sample = |index: u32| {
        let milliseconds = index as f32 * 1000.0 / RATE as f32;
        let level: f32 = sound.notes().map(|note| level(note, milliseconds)).sum();
        ((level * f32::from(i16::MAX)) as i16).to_le_bytes()
    };
    (0..ends_ms.max().unwrap_or(0) * RATE / 1000).flat_map(sample).collect()
}

/// Returns a note's waveform at a time: a sine that swells in a straight line, and then fades exponentially.
fn level(note: Note, milliseconds: f32) -> f32 {
    let [hertz, start, fade, attack, loudness] =
        [note.hertz, note.start, note.fade, Note::ATTACK, Note::LOUDNESS].map(f32::from);
    let age = (milliseconds - start).max(0.0);
    let envelope = (age / attack).min(((attack - age) / fade).exp());
    loudness / 100.0 * envelope * (TAU * hertz * age / 1000.0).sin()
}
