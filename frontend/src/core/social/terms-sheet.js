// The one sheet that sets the terms of a challenge or an invitation.
import { boot } from '../boot.js';
import { api } from '../net/http.js';
import { socket } from '../net/socket.js';
import { recall, remember } from '../store.js';
import { loadSheet, make } from '../ui/dom.js';
import { toastProblem } from '../ui/forms.js';
import { displayName } from '../ui/player.js';
import { popup } from '../ui/popup.js';
import { lastTerms, rememberTerms } from '../ui/terms.js';
import { refusalText, t } from '../ui/texts.js';
import { termsFields } from './terms-form.js';

/** @import { Room } from '../net/room.js' */
/** @import { Player, Refusal, Snapshot } from '../net/wire.js' */
/** @import { Terms } from '../ui/terms.js' */
/** @typedef {{ game: string, mode: string, clocks: string[] }} GameForTwo */

const styled = Promise.all(
  ['../styles/picker.css', 'terms-sheet.css'].map((sheet) => loadSheet(new URL(sheet, import.meta.url))),
);

/**
 * A race takes only whether it is rated.
 * @param {GameForTwo} game
 * @param {Terms} terms
 */
const optionsOf = ({ clocks }, { clock, rated, side }) => (clocks.length > 0 ? { clock, rated, side } : { rated });

/**
 * @param {string} title
 * @param {string} label of its button
 * @param {Node[]} fields
 * @param {Terms} terms remembered once they are taken
 * @param {() => Promise<Refusal | null>} send
 */
async function openSheet(title, label, fields, terms, send) {
  await styled;
  if (document.querySelector('.terms-sheet')) return;
  const error = make('p', { className: 'error' });
  error.setAttribute('role', 'alert');
  const button = make('button', { className: 'button primary', type: 'submit' }, label);
  const form = make('form', { className: 'stack terms-sheet' }, ...fields, error, button);
  const { close } = popup(title, form);
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (button.classList.contains('busy')) return;
    button.classList.add('busy');
    rememberTerms(terms);
    const refusal = await send();
    button.classList.remove('busy');
    if (refusal) error.textContent = refusalText(refusal);
    else close();
  });
}

/**
 * @param {GameForTwo} game
 * @param {Terms} terms
 * @param {() => void} invite once the terms are remembered
 */
export const askForInvitation = (game, terms, invite) =>
  openSheet(t('terms.title'), t('terms.invite'), termsFields(terms, game.clocks), terms, async () => {
    invite();
    return null;
  });

/**
 * Terms are fixed with their room, so other terms take another room, and the link of this one stops working.
 * @param {Room} room
 * @param {Snapshot} state
 */
export function changeInvitation(room, { room: before, game, mode, options }) {
  const offered = { game, mode, clocks: boot.clocks };
  const { clock, rated, side } = /** @type {Terms} */ (options);
  const terms = { ...lastTerms(), ...optionsOf(offered, { clock, rated, side }) };
  const fields = [...termsFields(terms, offered.clocks), make('p', { className: 'terms-note' }, t('terms.new-link'))];
  return openSheet(t('terms.title'), t('terms.invite'), fields, terms, async () => {
    // The friend has come meanwhile, on the terms that they saw.
    if (room.live?.status !== 'waiting') return null;
    const refusal = await room.create(game, mode, { ...options, ...optionsOf(offered, terms) });
    if (!refusal) {
      await room.connection.ask({ type: 'play', room: before, command: { type: 'abort' } });
      room.connection.ask({ type: 'leave', room: before });
    }
    return refusal;
  });
}

/**
 * @param {Player} opponent
 * @param {string} [played] the game that the two have just played, which is not the one to suggest
 */
export async function challenge(opponent, played) {
  /** @type {{ games: GameForTwo[] } | undefined} */
  const answer = await api('/api/games-for-two').catch(toastProblem);
  if (!answer) return;
  const { games } = answer;
  const fresh = games.filter(({ game }) => game !== played);
  let chosen = fresh.find(({ game }) => game === recall('challenge-game', '')) ?? fresh[0] ?? games[0];
  if (!chosen) return;
  const terms = lastTerms();
  const fields = make('div', { className: 'stack' });
  /** @param {GameForTwo} game */
  function choose(game) {
    chosen = game;
    fields.replaceChildren(...termsFields(terms, game.clocks, opponent.bot));
  }
  choose(chosen);

  await openSheet(
    t('challenge.title', displayName(opponent)),
    t('challenge.send'),
    [gameChoice(games, chosen, choose), fields],
    terms,
    async () => {
      const { game, mode } = chosen;
      remember('challenge-game', game);
      const created = await socket.connection.ask({
        type: 'create',
        game,
        mode,
        options: { ...optionsOf(chosen, terms), opponent: opponent.id },
      });
      if (created.type === 'snapshot') location.assign(`/r/${created.room}`);
      return created.type === 'refused' ? created : null;
    },
  );
}

/**
 * @param {GameForTwo[]} games
 * @param {GameForTwo} chosen
 * @param {(game: GameForTwo) => void} choose
 */
function gameChoice(games, chosen, choose) {
  const tiles = games.map((offered) => {
    const { game, mode } = offered;
    const radio = make('input', {
      type: 'radio',
      name: 'game',
      checked: offered === chosen,
      onchange: () => choose(offered),
    });
    const picture = make('img', { alt: '', src: new URL(`../../games/${game}/card.svg`, import.meta.url).href });
    const name = t(`${game}.name`);
    return make('label', {}, radio, make('span', {}, picture, mode === 'race' ? t('challenge.race', name) : name));
  });
  const group = make('div', { className: 'game-choice' }, ...tiles);
  group.setAttribute('role', 'radiogroup');
  group.setAttribute('aria-label', t('challenge.game'));
  return group;
}
