// The player's photo, in IndexedDB. It is kept as bytes, since Safari cannot store a Blob in a private window.

const STORE = 'photos';
const KEY = 'sliding';

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<unknown>} once the transaction has committed
 */
function transact(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('parlor-sliding', 1);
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

/** Null if there is none, or the browser blocks its storage. */
export async function loadPhoto() {
  const bytes = await transact('readonly', (store) => store.get(KEY)).catch(() => null);
  return bytes instanceof ArrayBuffer ? new Blob([bytes], { type: 'image/jpeg' }) : null;
}

/** @param {Blob} jpeg */
export async function savePhoto(jpeg) {
  const bytes = await jpeg.arrayBuffer();
  await transact('readwrite', (store) => store.put(bytes, KEY));
}

export const deletePhoto = () => transact('readwrite', (store) => store.delete(KEY));
