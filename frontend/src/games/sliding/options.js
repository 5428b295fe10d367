const DEFAULT_SIDE = 4;

/**
 * Always names both sides, so that an unfinished room of the same size is found again. The server checks them.
 * @param {string} mode
 * @param {URLSearchParams} query
 */
export function optionsFor(mode, query) {
  const typed = mode === 'practice' ? query.get('tiles') : null;
  // A link may end with the punctuation of its sentence.
  const tiles = typed?.replace(/\W+$/, '').split(',').map(Number);
  const side = tiles ? Math.max(2, Math.round(Math.sqrt(tiles.length))) : DEFAULT_SIDE;
  const rows = Number(query.get('rows') ?? query.get('cols') ?? side);
  const cols = Number(query.get('cols') ?? rows);
  return tiles ? { rows, cols, tiles } : { rows, cols };
}
