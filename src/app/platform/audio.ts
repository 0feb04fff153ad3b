import { Injectable } from '@angular/core';
import { attempt } from 'es-toolkit/util/attempt';

/** C, E, G and the C above, in hertz. */
const FANFARE = [523.25, 659.25, 783.99, 1046.5];

/** The game's two sounds, synthesised so that nothing is downloaded. */
@Injectable({ providedIn: 'root' })
export class GameAudio {
  private context?: AudioContext;

  /** A burst of noise through a closing filter, over a falling thump. */
  explosion(): void {
    this.play((context, now) => {
      const noise = new AudioBufferSourceNode(context, { buffer: whiteNoise(context, 1.2) });
      const filter = new BiquadFilterNode(context, { type: 'lowpass' });
      filter.frequency.setValueAtTime(3200, now).exponentialRampToValueAtTime(70, now + 1.1);
      noise.connect(filter).connect(fade(context, 0.5, now, 1.2));
      noise.start(now);
      const thump = tone(context, { type: 'sine', frequency: 120 }, 0.45, now, 0.6);
      thump.frequency.setValueAtTime(120, now).exponentialRampToValueAtTime(30, now + 0.5);
    });
  }

  fanfare(): void {
    this.play((context, now) => {
      FANFARE.forEach((frequency, index) => {
        const seconds = index === FANFARE.length - 1 ? 0.8 : 0.25;
        tone(context, { type: 'triangle', frequency }, 0.22, now + index * 0.11, seconds);
      });
    });
  }

  private play(compose: (context: AudioContext, now: number) => void): void {
    // A browser may lack sound or refuse it, and play goes on in silence.
    attempt(() => {
      this.context ??= new AudioContext();
      // Safari suspends a context when the page has been in the background.
      this.context.resume().catch(() => undefined);
      compose(this.context, this.context.currentTime);
    });
  }
}

function whiteNoise(context: AudioContext, seconds: number): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
}

function fade(context: AudioContext, volume: number, start: number, seconds: number): GainNode {
  const node = new GainNode(context);
  node.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  node.connect(context.destination);
  return node;
}

function tone(
  context: AudioContext,
  options: OscillatorOptions,
  volume: number,
  start: number,
  seconds: number,
): OscillatorNode {
  const oscillator = new OscillatorNode(context, options);
  oscillator.connect(fade(context, volume, start, seconds));
  oscillator.start(start);
  oscillator.stop(start + seconds);
  return oscillator;
}
