//! Plays a sound on Windows and macOS, which each take a WAV file from memory.

fn wav(samples: &[u8], rate: u32) -> Vec<u8> {
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    // Each is two 16-bit fields: format 1 (PCM) and 1 channel, then 2 bytes and 16 bits a sample.
    let (pcm_mono, two_bytes_each) = ([1, 0, 1, 0], [2, 0, 16, 0]);
    let bytes_a_second = (2 * rate).to_le_bytes();
    let format = [pcm_mono, rate.to_le_bytes(), bytes_a_second, two_bytes_each].concat();
    chunk(b"RIFF", &[b"WAVE".into(), chunk(b"fmt ", &format), chunk(b"data", samples)].concat())
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "only the system's own call plays a sound")]
pub fn play(samples: &[u8], rate: u32) {
    use windows_sys::Win32::Media::Audio::{PlaySoundW, SND_MEMORY, SND_NODEFAULT};
    let wav = wav(samples, rate);
    // SAFETY: with these flags the name is a whole WAV file, which is read only until the call returns.
    unsafe { PlaySoundW(wav.as_ptr().cast(), std::ptr::null_mut(), SND_MEMORY | SND_NODEFAULT) };
}

#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "only the system's own call plays a sound")]
pub fn play(samples: &[u8], rate: u32) {
    use objc2::ClassType;
    use objc2_app_kit::NSSound;
    let data = objc2_foundation::NSData::with_bytes(&wav(samples, rate));
    // SAFETY: the data is a whole WAV file, and no other thread has the sound.
    objc2::rc::autoreleasepool(|_| unsafe {
        if let Some(sound) = NSSound::initWithData(NSSound::alloc(), &data)
            && sound.play()
        {
            // `play` returns at once, so the sound is kept alive until a little after its end.
            std::thread::sleep(std::time::Duration::from_secs_f64(sound.duration() + 0.2));
        }
    });
}

#[cfg(not(any(windows, target_os = "macos")))]
pub fn play(_samples: &[u8], _rate: u32) {}
