import { deletePhoto, loadPhoto, savePhoto } from '../../core/photo-store.js';
import { keepPainted } from '../../core/stage/stage.js';
import { make } from '../../core/ui/dom.js';
import { followPreferences, prefer, preferences } from './preferences.js';

export const BUILT_IN = ['balloons', 'reef', 'fox', 'space', 'harbour', 'cat'];

/** Pixels along a picture's longer side: enough for a board on a 4K screen. */
const LONGEST_SIDE = 2048;
const BEHIND_TRANSPARENCY = '#fdf3dc';

/** @type {Promise<string | null> | undefined} */
let photoAddress;

/**
 * Null for `none`, and for `photo` while there is none.
 * @param {string} name
 */
export async function addressOf(name) {
  if (name !== 'photo') return BUILT_IN.includes(name) ? new URL(`pictures/${name}.svg`, import.meta.url).href : null;
  photoAddress ??= loadPhoto('sliding').then((jpeg) => jpeg && URL.createObjectURL(jpeg));
  return photoAddress;
}

/**
 * An image element, unlike `createImageBitmap`, obeys EXIF in every browser.
 * @param {string} address
 * @returns {Promise<HTMLCanvasElement>}
 */
async function rasterize(address) {
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address }));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  if (width * height === 0) throw new Error('the picture is empty');
  return keepPainted(make('canvas', { width, height }), (pen) => {
    pen.fillStyle = BEHIND_TRANSPARENCY;
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, 0, 0, width, height);
  });
}

/** @param {(picture: HTMLCanvasElement | null) => void} use gets the chosen picture, now and whenever it changes */
export function followPicture(use) {
  /** @type {string | null | undefined} */
  let wanted;
  followPreferences(async () => {
    const { picture: name } = preferences;
    const address = await addressOf(name);
    if (name !== preferences.picture || address === wanted) return;
    wanted = address;
    const picture = address === null ? null : await rasterize(address).catch(() => null);
    if (address === wanted) use(picture);
  });
}

/**
 * Makes a file the puzzle's picture. It never leaves the browser.
 * @param {Blob} file
 * @returns {Promise<'kept' | 'not-kept' | 'unreadable'>}
 */
export async function adoptPhoto(file) {
  const original = URL.createObjectURL(file);
  const canvas = await rasterize(original).catch(() => null);
  URL.revokeObjectURL(original);
  /** @type {Blob | null} */
  const jpeg = canvas && (await new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.92)));
  if (!jpeg) return 'unreadable';
  const isKept = await savePhoto('sliding', jpeg).then(
    () => true,
    () => false,
  );
  await replacePhoto(URL.createObjectURL(jpeg));
  prefer({ picture: 'photo' });
  return isKept ? 'kept' : 'not-kept';
}

export async function forgetPhoto() {
  // A browser that blocks storage refuses the deletion, and has no photo either.
  await deletePhoto('sliding').catch(() => {});
  await replacePhoto(null);
  prefer({ picture: preferences.picture === 'photo' ? BUILT_IN[0] : preferences.picture });
}

/** @param {string | null} address */
async function replacePhoto(address) {
  const before = await photoAddress;
  if (before) URL.revokeObjectURL(before);
  photoAddress = Promise.resolve(address);
}
