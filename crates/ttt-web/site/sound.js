// Plays notes. Nothing is opened until the first, and nothing runs between them.

/** @type {AudioContext | undefined} */
let opened;
let sounding = 0;

/** @param {import("./view").Note} note */
export function play({ hertz, start, attack, fade, loudness }) {
  opened ??= new AudioContext();
  const audio = opened;
  audio.resume();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: hertz }), audio.createGain()];
  const begins = audio.currentTime + start / 1000;
  const peak = begins + attack / 1000;
  volume.gain.setValueAtTime(0, begins).linearRampToValueAtTime(loudness / 100, peak);
  volume.gain.setTargetAtTime(0, peak, fade / 1000);
  tone.connect(volume).connect(audio.destination);
  tone.start(begins);
  tone.stop(peak + (6 * fade) / 1000);
  sounding++;
  tone.onended = () => --sounding || audio.suspend();
}
