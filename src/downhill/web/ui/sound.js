/** Sound effects, synthesised on the spot. */

import { settings } from "../storage/storage.js";

/** @typedef {[wave: OscillatorType, fromHz: number, toHz: number, start: number, seconds: number]} Tone */

/** @type {Record<string, Tone[]>} */
const SOUNDS = {
  click: [["triangle", 900, 600, 0, 0.04]],
  step: [["triangle", 190, 120, 0, 0.05]],
  card: [["sine", 500, 1400, 0, 0.08]],
  dice: [0, 0.09, 0.2, 0.28, 0.39].map((start) => ["square", 950 - 900 * start, 240, start, 0.03]),
  jump: [["sine", 220, 900, 0, 0.35]],
  land: [["triangle", 160, 50, 0, 0.18]],
  good: [660, 990].map((hz, beat) => ["sine", hz, hz, beat * 0.09, 0.15]),
  bad: [["sawtooth", 230, 130, 0, 0.28]],
  crash: [170, 113, 71].map((hz, beat) => ["sawtooth", hz, 28, beat * 0.04, 0.45]),
  finish: [523, 659, 784, 1047].map((hz, beat) => ["triangle", hz, hz, beat * 0.13, 0.4]),
};
const VOLUME = 0.12;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function playSound(name) {
  // Browsers refuse sound until the visitor has touched the page.
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [type, fromHz, toHz, delay, seconds] of SOUNDS[name] ?? []) {
    const start = audio.currentTime + delay;
    const end = start + seconds;
    const tone = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio);
    tone.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
