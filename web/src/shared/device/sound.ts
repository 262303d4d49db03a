import { preferences } from "@/shared/session/preferences";
import { onUserGesture } from "./userGesture";

const C5 = 523.25;
const pitch = (semitones: number) => C5 * 2 ** (semitones / 12);

const SOUNDS = {
  card: (audio) => swish(audio, 0, 0.07, 1900),
  deal: (audio) => {
    for (let card = 0; card < 9; card++) swish(audio, card * 0.055, 0.04, 2600);
  },
  gather: (audio) => swish(audio, 0, 0.22, 900),
  bid: (audio) => chime(audio, [-5], 0, 0.12),
  turn: (audio) => chime(audio, [7, 12], 0.11, 0.45),
  hurry: (audio) => chime(audio, [14, 14], 0.14, 0.08),
  rejected: (audio) => chime(audio, [-17, -19], 0.08, 0.14),
  broken: (audio) => chime(audio, [-12, -5, 3], 0.04, 0.6),
  talk: (audio) => chime(audio, [9, 16], 0.04, 0.1),
  chips: (audio) => chime(audio, [24, 28, 26, 31], 0.055, 0.12),
  win: (audio) => chime(audio, [0, 4, 7, 12, 7, 12, 16], 0.11, 0.6),
  loss: (audio) => chime(audio, [0, -2, -5], 0.2, 0.6),
} satisfies Record<string, (audio: AudioContext) => void>;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

/** Browsers allow sound only after a user's gesture, and phones may suspend it again later. */
export function allowSoundOnFirstTouch() {
  onUserGesture(() => {
    if (!preferences.peek().sound) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  });
}

export function playSound(name: Sound) {
  if (context?.state === "running" && preferences.peek().sound) SOUNDS[name](context);
}

function chime(audio: AudioContext, notes: number[], gapSeconds: number, seconds: number) {
  notes.forEach((note, index) => {
    const at = audio.currentTime + index * gapSeconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch(note) });
    tone.connect(fading(audio, at, seconds, 0.14));
    tone.start(at);
    tone.stop(at + seconds);
  });
}

/** Filtered noise, which sounds like a card sliding on felt. */
function swish(audio: AudioContext, delaySeconds: number, seconds: number, frequency: number) {
  const at = audio.currentTime + delaySeconds;
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))
    .connect(fading(audio, at, seconds, 0.5));
  noise.start(at);
}

function fading(audio: AudioContext, at: number, seconds: number, volume: number): GainNode {
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(volume, at + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  envelope.connect(audio.destination);
  return envelope;
}
