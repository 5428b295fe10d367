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
