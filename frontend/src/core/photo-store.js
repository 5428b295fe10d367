// The photo that a player gave a game, in IndexedDB. It is kept as bytes, since Safari cannot store a Blob in a private window.

const STORE = 'photos';

/**
 * @param {string} game
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<unknown>} once the transaction has committed
 */
function transact(game, mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`parlor-${game}`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/**
 * Null if there is none, or the browser blocks its storage.
 * @param {string} game
 */
export async function loadPhoto(game) {
  const bytes = await transact(game, 'readonly', (store) => store.get(game)).catch(() => null);
  return bytes instanceof ArrayBuffer ? new Blob([bytes], { type: 'image/jpeg' }) : null;
}

/**
 * @param {string} game
 * @param {Blob} jpeg
 */
export async function savePhoto(game, jpeg) {
  const bytes = await jpeg.arrayBuffer();
  await transact(game, 'readwrite', (store) => store.put(bytes, game));
}

/** @param {string} game */
export const deletePhoto = (game) => transact(game, 'readwrite', (store) => store.delete(game));
