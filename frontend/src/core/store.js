// Web storage throws when a browser blocks it or is full. The site then works on, and forgets.

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @param {'localStorage' | 'sessionStorage'} [where]
 * @returns {T}
 */
export function recall(key, fallback, where = 'localStorage') {
  try {
    return JSON.parse(window[where].getItem(`parlor.${key}`) ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {'localStorage' | 'sessionStorage'} [where]
 */
export function remember(key, value, where = 'localStorage') {
  try {
    window[where].setItem(`parlor.${key}`, JSON.stringify(value));
  } catch {}
}

/** @param {'localStorage' | 'sessionStorage'} [where] */
export function storedKeys(where = 'localStorage') {
  try {
    return Object.keys(window[where]).flatMap((key) => key.match(/^parlor\.(.*)/)?.[1] ?? []);
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {'localStorage' | 'sessionStorage'} [where]
 */
export function forget(key, where = 'localStorage') {
  try {
    window[where].removeItem(`parlor.${key}`);
  } catch {}
}
