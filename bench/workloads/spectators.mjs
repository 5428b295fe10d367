// The crowd of the gallery workload. Told a room, it leaves the last one and watches that.
import { parentPort, workerData } from 'node:worker_threads';
import { ask, connect, newToken } from '../adapters/parlor.mjs';
import { repeat } from '../harness/tasks.mjs';

const { port, count } = workerData;
const sockets = await repeat(count, 20, async () => connect(port, await newToken(port)));
const askAll = (type, room) => room && Promise.all(sockets.map((socket) => ask(socket, { type, room })));
let watched = null;

parentPort.on('message', async (room) => {
  await askAll('leave', watched);
  await askAll('watch', room);
  watched = room;
  parentPort.postMessage('seated');
});
