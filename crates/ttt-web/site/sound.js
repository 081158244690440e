// Plays notes. The audio device is not opened until the first note, and is suspended between them.

/** @type {AudioContext | undefined} */
let context;
let notesPlaying = 0;

/** Plays a note. Times are in milliseconds, and loudness in hundredths.
 * @param {import("./view").Note} note @param {number} attack @param {number} loudness */
export function play({ hertz, start, fade }, attack, loudness) {
  context ??= new AudioContext();
  const audio = context;
  audio.resume();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: hertz }), audio.createGain()];
  const begins = audio.currentTime + start / 1000;
  const peak = begins + attack / 1000;
  volume.gain.setValueAtTime(0, begins).linearRampToValueAtTime(loudness / 100, peak);
  volume.gain.setTargetAtTime(0, peak, fade / 1000);
  tone.connect(volume).connect(audio.destination);
  tone.start(begins);
  tone.stop(peak + (6 * fade) / 1000); // Each `fade` divides the volume by e, so six silence it.
  notesPlaying++;
  tone.onended = () => {
    if (--notesPlaying === 0) audio.suspend();
  };
}
