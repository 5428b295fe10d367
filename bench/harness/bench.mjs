import { setTimeout as sleep } from 'node:timers/promises';
import { Meter } from './meters.mjs';
import { Servers } from './servers.mjs';
import { percentile, repeat, round } from './tasks.mjs';

/** A game that fills the board with no winner. */
export const DRAW = [0, 1, 2, 4, 3, 5, 7, 6, 8];

const COLD_GAMES = 5000;

export const latencyOf = (latencies) => ({
  p50Ms: round(percentile(latencies, 0.5), 2),
  p99Ms: round(percentile(latencies, 0.99), 2),
});

/**
 * A server and the games that every workload plays on it. An adapter's `open({ port, reuse })` resolves once both players
 * are seated, with `move(seat, cell)`, which resolves when the opponent has seen it, `close()`, and `resume()`, which
 * reconnects both and counts the marks on the board.
 */
export class Bench {
  constructor(adapter, settings) {
    Object.assign(this, settings);
    this.adapter = adapter;
    this.servers = new Servers(adapter, settings.name, settings.port);
  }

  open() {
    return this.adapter.open({ port: this.port, reuse: this.reuse });
  }

  openMany(count) {
    return repeat(count, 50, () => this.open());
  }

  move(match, turn) {
    return match.move(turn % 2, DRAW[turn]);
  }

  async finish(match, fromTurn = 0) {
    for (let turn = fromTurn; turn < DRAW.length; turn++) await this.move(match, turn);
    await match.close();
  }

  finishAll(table, fromTurn) {
    return repeat(table.length, 50, () => this.finish(table.pop(), fromTurn));
  }

  async playGame() {
    await this.finish(await this.open());
  }

  playGames(count) {
    return repeat(count, 100, () => this.playGame());
  }

  /** Only once for a server. Its first games are metered as the cold figures. */
  async warmUp() {
    if (this.cold || this.warmup === 0) return;
    const games = Math.min(this.warmup, COLD_GAMES);
    const meter = new Meter(this.servers);
    await meter.during(() => this.playGames(games));
    this.cold = meter.rates(games * DRAW.length);
    await this.playGames(this.warmup - games);
  }

  /** Each match moves once an interval, evenly staggered. Resolves with each move's way to the opponent, in ms. */
  async pace(table, turns, intervalMs = 1000) {
    const latencies = [];
    const start = performance.now() + 20;
    const play = async (match, index) => {
      for (let turn = 0; turn < turns; turn++) {
        await sleep(Math.max(0, start + (turn + index / table.length) * intervalMs - performance.now()));
        const sent = performance.now();
        await this.move(match, turn);
        latencies.push(performance.now() - sent);
      }
    };
    await Promise.all(table.map(play));
    return latencies;
  }

  /** One whole game in each of so many matches, at a move a second. */
  async pacedRound(count) {
    const table = await this.openMany(count);
    const latencies = await this.pace(table, DRAW.length);
    await this.finishAll(table, DRAW.length);
    return latencies;
  }
}
