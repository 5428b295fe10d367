import { api, codeOf } from '../../core/net/http.js';
import { find, make } from '../../core/ui/dom.js';
import { startHeader } from '../../core/ui/header.js';
import { errorText, t } from '../../core/ui/texts.js';
import { actionsOf, bylineOf, thumbnailOf } from './listing.js';

/** @import { Listing } from '../../games/slingshot/types.js' */

const PAGE_SIZE = 12;
const LAST_PAGE = 100_000;

const query = new URLSearchParams(location.search);
const sort = ['most-played', 'mine'].find((name) => name === query.get('sort')) ?? 'newest';
const page = Math.min(LAST_PAGE, Math.max(1, Math.floor(Number(query.get('page'))) || 1));

/** @param {string} text */
const tag = (text) => make('span', { className: 'tag plain' }, text);

/** @param {Listing} listing */
function cardOf(listing) {
  const { id, name, level, listed, house } = listing;
  const about = make(
    'a',
    { href: `/play/slingshot/levels/${id}` },
    thumbnailOf(level, 368),
    make(
      'h2',
      {},
      make('bdi', {}, name),
      house ? tag(t('slingshot.list.house')) : '',
      listed ? '' : tag(t('slingshot.list.unlisted')),
    ),
    make('p', { className: 'sg-byline' }, bylineOf(listing)),
  );
  const play = make(
    'a',
    { className: 'button primary', href: `/play/slingshot/community?level=${id}` },
    t('slingshot.list.play'),
  );
  return make(
    'li',
    { className: 'card sg-card' },
    about,
    make('div', { className: 'sg-actions' }, play, ...actionsOf(listing)),
  );
}

function emptyList() {
  const art = make('img', {
    src: new URL('../../games/slingshot/card.svg', import.meta.url).href,
    alt: '',
    width: 240,
    height: 150,
  });
  return make(
    'div',
    { className: 'card empty' },
    art,
    make('p', {}, t(sort === 'mine' ? 'slingshot.list.mine.empty' : 'slingshot.list.empty')),
  );
}

/** @param {number} pages */
function showPager(pages) {
  const pager = find('#pager');
  pager.hidden = pages < 2;
  find('span', pager).textContent = t('slingshot.list.page', page, pages);
  Object.assign(find('[rel="prev"]', pager), { href: `?sort=${sort}&page=${page - 1}`, hidden: page === 1 });
  Object.assign(find('[rel="next"]', pager), { href: `?sort=${sort}&page=${page + 1}`, hidden: page >= pages });
}

async function showList() {
  const route = sort === 'mine' ? '/api/me/slingshot/levels?sort=newest' : `/api/slingshot/levels?sort=${sort}`;
  /** @type {{ total: number, levels: Listing[] }} */
  const { total, levels } = await api(`${route}&limit=${PAGE_SIZE}&offset=${(page - 1) * PAGE_SIZE}`);
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  if (page > pages) return location.replace(`?sort=${sort}&page=${pages}`);
  find('#levels').replaceChildren(
    total === 0 ? emptyList() : make('ul', { className: 'sg-cards' }, ...levels.map(cardOf)),
  );
  showPager(pages);
}

startHeader();
find(`#orders [href="?sort=${sort}"]`).setAttribute('aria-current', 'page');
showList().catch((problem) =>
  find('#levels').replaceChildren(make('p', { className: 'notice' }, errorText(codeOf(problem)))),
);
