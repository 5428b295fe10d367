// What browser.mjs opens and plays.
const BOARD = '#table .mirror button';
const AT_REST = '.mirror[aria-busy=false]';
const GRIP = '.sg-grip:not([hidden])';

/** `folders` are those of `frontend/src/games` that are the game's own. */
export const PAGES = {
  tictactoe: { path: '/play/tictactoe/local', playable: BOARD, folders: ['tictactoe', 'marks'] },
  ultimate: { path: '/play/ultimate/local', playable: BOARD, folders: ['ultimate', 'marks'] },
  gomoku: { path: '/play/gomoku/local', playable: BOARD, folders: ['gomoku', 'marks'] },
  match3: { path: '/play/match3/classic', playable: BOARD, folders: ['match3'] },
  sliding: { path: '/play/sliding/practice', playable: BOARD, folders: ['sliding'] },
  slingshot: { path: '/play/slingshot/campaign?level=1', playable: GRIP, folders: ['slingshot'] },
};

/** A map is ready when it offers a level, and a race when it asks for a rival. */
export const OTHER_PAGES = {
  'match3 map': { ...PAGES.match3, path: '/play/match3', playable: '.isle-play' },
  'match3 level 1': { ...PAGES.match3, path: '/play/match3/adventure' },
  'slingshot map': { ...PAGES.slingshot, path: '/play/slingshot', playable: '.sg-next' },
  'match3 daily': { ...PAGES.match3, path: '/play/match3/daily' },
  'sliding race': { ...PAGES.sliding, path: '/play/sliding/race', playable: '#invitation:not([hidden])' },
};

const range = (count) => [...Array(count).keys()];

/** Nine by nine with no run, and two colour bombs side by side in the first cells: swapped, they clear all. */
const GEMS = range(9)
  .map((row) => range(9).map((col) => (row === 0 && col < 2 ? '@' : 'abcde'[(col + 2 * row) % 5])))
  .map((row) => row.join(''))
  .join('/');

/** Sixty blocks in five towers on explosive crates, which is more than any level of the campaign has. */
const TOWERS = {
  birds: ['bomb'],
  blocks: range(60).map((index) => ({
    type: index < 5 ? 'explosive' : ['wood', 'ice', 'stone'][index % 3],
    x: 560 + 60 * (index % 5),
    y: 565 - 30 * Math.floor(index / 5),
    w: 50,
    h: 30,
  })),
  pigs: [{ x: 900, y: 560 }],
};

export const SPECTACLES = {
  cascade: {
    path: `/play/match3/practice?board=${GEMS}`,
    playable: AT_REST,
    async act(page) {
      await page.locator(BOARD).first().focus();
      await page.keyboard.press('Enter');
      await page.keyboard.press('ArrowRight');
      await page.waitForSelector('.mirror[aria-busy=true]', { state: 'attached' });
      await page.waitForSelector(AT_REST, { state: 'attached' });
    },
  },
  collapse: {
    path: `/play/slingshot/practice#level=${encodeURIComponent(JSON.stringify(TOWERS))}`,
    playable: GRIP,
    async act(page) {
      const { x, y, width } = await page.locator(GRIP).boundingBox();
      await page.mouse.move(x + width / 2, y + width / 2);
      await page.mouse.down();
      await page.mouse.move(x - 2 * width, y + width / 2);
      await page.mouse.up();
      await page.waitForSelector('#ending:not([hidden])');
    },
  },
};
