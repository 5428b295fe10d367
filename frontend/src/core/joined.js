// Runs modules that the server has joined into one file. It puts this text at the head of a page's script.

/**
 * A module, with its `import`, `import()` and `import.meta` as arguments. It returns its exports.
 * @typedef {(
 *   imported: (address: string) => object | undefined,
 *   importLater: (address: string) => Promise<object | undefined>,
 *   meta: { url: string },
 * ) => object} Definition
 */

const ASSETS = import.meta.url.slice(0, import.meta.url.lastIndexOf('/joined/') + 1);

/** @type {Map<string, object>} */
const exportsByPath = new Map();

/** @param {Record<string, Definition>} definitions by their paths, each after those that it imports */
export function run(definitions) {
  for (const [path, definition] of Object.entries(definitions)) {
    // Two files may bring the same module, and its state must be one.
    if (exportsByPath.has(path)) continue;
    const url = ASSETS + path;
    /** @param {string} address */
    const pathOf = (address) => new URL(address, url).href.slice(ASSETS.length);
    const exports = definition(
      (address) => exportsByPath.get(pathOf(address)),
      (address) => importJoined(pathOf(address), path),
      { url },
    );
    exportsByPath.set(path, exports);
  }
}

/**
 * @param {string} path
 * @param {string} importer
 */
async function importJoined(path, importer) {
  if (!exportsByPath.has(path))
    run((await import(`${ASSETS}joined/${path.replace(/\.js$/, '')}/after/${importer}`)).default);
  return exportsByPath.get(path);
}
