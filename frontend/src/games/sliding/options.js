const DEFAULT_SIDE = 4;

/**
 * Always names both sides, so that an unfinished room of the same size is found again. The server checks them.
 * @param {string} mode
 * @param {URLSearchParams} query
 */
export function optionsFor(mode, query) {
  const rows = Number(query.get('rows') ?? query.get('cols') ?? DEFAULT_SIDE);
  const cols = Number(query.get('cols') ?? rows);
  const tiles = mode === 'practice' ? query.get('tiles')?.split(',').map(Number) : undefined;
  return tiles ? { rows, cols, tiles } : { rows, cols };
}
