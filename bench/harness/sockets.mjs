import { once } from 'node:events';

export function hangUp(socket) {
  socket.close();
  return once(socket, 'close');
}
