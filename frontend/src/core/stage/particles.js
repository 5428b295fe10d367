import { prefersStillness } from './motion.js';

/** @import { Pen, Stage } from './stage.js' */

/**
 * @typedef {object} Burst
 * @property {number} x
 * @property {number} y
 * @property {string[]} colours
 * @property {number} count
 * @property {number} speed logical pixels a second
 * @property {number} size
 * @property {number} ms
 * @property {number} [gravity] logical pixels a second squared
 */

/** @typedef {{ vx: number, vy: number, spin: number, colour: string, size: number }} Particle */

/** Confetti and sparks. A particle's place is a function of its age, so any frame rate gives the same flight. */
export class Particles {
  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    /** @type {Set<{ burst: Burst, particles: Particle[], age: number }>} */
    this.flying = new Set();
  }

  /** @param {Burst} burst */
  burst(burst) {
    if (prefersStillness()) return;
    const particles = Array.from({ length: burst.count }, (_, index) => {
      const angle = Math.random() * 2 * Math.PI;
      const speed = burst.speed * (0.35 + Math.random() * 0.65);
      return {
        vx: Math.cos(angle) * speed,
        vy: Math.sin(angle) * speed,
        spin: (Math.random() - 0.5) * 24,
        colour: burst.colours[index % burst.colours.length],
        size: burst.size * (0.6 + Math.random() * 0.6),
      };
    });
    const flight = { burst, particles, age: 0 };
    this.flying.add(flight);
    this.stage.timeline.play({
      ms: burst.ms,
      update: (share) => {
        flight.age = share;
      },
      end: () => this.flying.delete(flight),
    });
  }

  clear() {
    this.flying.clear();
  }

  /** @param {Pen} pen */
  draw(pen) {
    for (const { burst, particles, age } of this.flying) {
      const seconds = (age * burst.ms) / 1000;
      const coasted = (1 - Math.exp(-3 * seconds)) / 3;
      const fallen = ((burst.gravity ?? 0) * seconds * seconds) / 2;
      for (const { vx, vy, spin, colour, size } of particles) {
        pen.save();
        pen.globalAlpha = Math.min(1, (1 - age) * 2.5);
        pen.translate(burst.x + vx * coasted, burst.y + vy * coasted + fallen);
        pen.rotate(spin * seconds * 0.4 + vx);
        pen.scale(1, Math.cos(spin * seconds));
        pen.fillStyle = colour;
        pen.fillRect(-size / 2, -size / 3, size, size / 1.5);
        pen.restore();
      }
    }
  }
}
