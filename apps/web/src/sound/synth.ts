import { settings$ } from '../app/settings.js';

interface Voice {
  readonly hertz: number;
  /** The pitch it bends to by its end. */
  readonly to?: number;
  readonly seconds: number;
  readonly volume: number;
  readonly delay?: number;
  /** `noise` is hiss, filtered around the pitch. */
  readonly wave?: OscillatorType | 'noise';
}

interface Output {
  readonly context: AudioContext;
  readonly input: AudioNode;
  readonly hiss: AudioBuffer;
}

/** Lets the first screen be drawn. */
const SETTLING_MS = 300;

let output: Output | undefined;

function createOutput(): Output {
  const context = new AudioContext();
  // A long cascade stacks many voices; the compressor keeps them from clipping.
  const input = new DynamicsCompressorNode(context, { threshold: -14 });
  input.connect(context.destination);
  const hiss = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  hiss.copyToChannel(
    hiss.getChannelData(0).map(() => 2 * Math.random() - 1),
    0,
  );
  return { context, input, hiss };
}

function createSource(
  { context, hiss }: Output,
  wave: Voice['wave'],
): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator];
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(context, { type: 'bandpass' });
  source.connect(filter);
  return [source, filter];
}

/** Undefined while muted. */
function findOutput(): Output | undefined {
  if (!settings$.value.sound || !('AudioContext' in window)) return undefined;
  output ??= createOutput();
  return output;
}

/** Undefined also before the player has touched the page. */
function openOutput(): Output | undefined {
  const found = navigator.userActivation?.hasBeenActive === false ? undefined : findOutput();
  if (found && found.context.state !== 'running') void found.context.resume();
  return found;
}

/** Finding the audio device holds up the page, so it is not left to the first tap. Some browsers start it only in one. */
export function prepareSound(): void {
  setTimeout(findOutput, SETTLING_MS);
  for (const gesture of ['click', 'touchend', 'keyup']) addEventListener(gesture, openOutput);
}

/** Plays voices that each strike and die away. */
export function sound(...voices: Voice[]): void {
  const opened = openOutput();
  if (!opened) return;
  const { context, input } = opened;
  for (const { hertz, to = hertz, seconds, volume, delay = 0, wave = 'sine' } of voices) {
    const start = context.currentTime + delay;
    const [source, pitched] = createSource(opened, wave);
    pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, start + seconds);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.006)
      .exponentialRampToValueAtTime(0.001, start + seconds);
    pitched.connect(envelope).connect(input);
    source.start(start);
    source.stop(start + seconds);
  }
}
