import { HttpProblem } from '../../../core/net/http.js';
import { make } from '../../../core/ui/dom.js';
import { LIMITS } from '../../../games/slingshot/level.js';

/** @import { Level } from '../../../games/slingshot/level.js' */

/**
 * Has the server read a level, so that there is one reader. A file goes as its bytes, whatever its encoding.
 * @param {Blob | string} file
 * @param {{ isDraft: boolean }} how a draft need not be playable yet
 * @returns {Promise<{ level: Level, passedOver: string[] }>} its clean form, and the keys that are not part of that
 */
export async function checkLevel(file, { isDraft }) {
  // One byte past the limit is enough to be refused, and spares the upload of a wrong file.
  const body = typeof file === 'string' ? file : file.slice(0, LIMITS.fileBytes + 1);
  const address = `/api/slingshot/levels/check?draft=${isDraft}`;
  const response = await fetch(address, { method: 'POST', credentials: 'omit', body });
  const answer = await response.json();
  if (!response.ok) throw new HttpProblem(answer);
  /** @type {Level & { warnings?: { keys: string[] }[] }} */
  const { warnings = [], ...level } = answer;
  return { level, passedOver: warnings.flatMap(({ keys }) => keys) };
}

/**
 * Saves the level as it is, finished or not, with one piece to a line.
 * @param {Level} level
 */
export function download(level) {
  const fields = Object.entries(level).map(([name, value]) => {
    const isTable = Array.isArray(value) && typeof value[0] === 'object';
    const text = isTable
      ? `[\n${value.map((row) => `    ${JSON.stringify(row)}`).join(',\n')}\n  ]`
      : JSON.stringify(value);
    return `  "${name}": ${text}`;
  });
  const href = URL.createObjectURL(new Blob([`{\n${fields.join(',\n')}\n}\n`], { type: 'application/json' }));
  const name = level.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'level';
  make('a', { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Takes a level that is dropped on the page or pasted into it, and returns a way to ask for a file.
 * @param {(file: Blob | string) => void} take
 */
export function acceptFiles(take) {
  const chooser = make('input', { type: 'file', hidden: true });
  chooser.addEventListener('change', () => {
    if (chooser.files?.[0]) take(chooser.files[0]);
    chooser.value = '';
  });
  document.body.append(chooser);
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
  document.addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text') ?? '';
    if (!(target instanceof HTMLInputElement) && text.includes('{')) take(text);
  });
  return () => chooser.click();
}
