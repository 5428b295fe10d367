import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const START_MS = 90_000;

const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => {
      socket.destroy();
      resolve(true);
    }).on('error', () => resolve(false));
  });

/** The processes under test, on loopback: one, or as many as the adapter's `serverCount`, on ports in a row. */
export class Servers {
  constructor(adapter, name, port) {
    this.ports = Array.from({ length: adapter.serverCount ?? 1 }, (_, index) => port + index);
    this.command =
      adapter.command ?? (() => [process.execPath, join(import.meta.dirname, '../servers', `${name}.mjs`)]);
    this.dataDir = mkdtempSync(join(tmpdir(), 'bench-'));
    this.processes = [];
    process.on('exit', () => this.processes.map((server) => server.kill('SIGKILL')));
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  }

  get pids() {
    return this.processes.map((server) => server.pid);
  }

  /** Resolves with the milliseconds that it took. */
  async start() {
    const began = performance.now();
    this.processes = [];
    await Promise.all(this.ports.map((port) => this.startOn(port)));
    return performance.now() - began;
  }

  async startOn(port) {
    if (await isListening(port)) throw new Error(`port ${port} is taken`);
    const [program, ...args] = this.command({ port, dataDir: this.dataDir });
    const env = { PATH: process.env.PATH, NODE_ENV: 'production', PORT: port, HEARTBEAT: process.env.HEARTBEAT ?? '' };
    const server = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'inherit'] });
    this.processes.push(server);
    for (const end = performance.now() + START_MS; performance.now() < end && server.exitCode === null; ) {
      if (await isListening(port)) return;
      await sleep(50);
    }
    throw new Error(`the server did not start (exit code ${server.exitCode})`);
  }

  async kill(signal = 'SIGKILL') {
    await Promise.all(this.processes.map((server) => server.kill(signal) && once(server, 'exit')));
  }

  async remove() {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
