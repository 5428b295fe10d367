import { showFailure } from '../room/failure.js';
import { leavingTo } from '../room/menu.js';
import { loadSheet } from '../ui/dom.js';
import { t } from '../ui/texts.js';
import { Follower } from './follower.js';
import { startEndPanel, startStrip, startWaitingCard, tableLink } from './panels.js';
import { followParty, ifLive, isPresent } from './state.js';

/** @import { Ending, GameModule, GameView, Host } from '../contract.js' */
/** @import { OwnView } from './state.js' */

const TICK_MS = 200;

/**
 * Makes a game's page one of a party: its own view with no help and no way out, which follows the party by itself.
 * @param {GameModule} module
 * @returns {Promise<GameModule>}
 */
export async function wrap(module) {
  await loadSheet(new URL('party.css', import.meta.url));
  document.body.classList.add('in-party');
  /** @type {InParty | undefined} */
  let page;
  return {
    tune: module.tune,
    mount(host) {
      const setDeal = { title: t('party.title'), wayBack: { label: t('site.home'), href: '/' } };
      const setMenu = leavingTo(host.setMenu, () =>
        page?.follower.party ? tableLink(page.follower.party) : undefined,
      );
      page = new InParty(module.mount({ ...host, setDeal, setMenu, isContest: true, forbidsHints: true }), host);
      return page.game;
    },
    awaitRoom: (query) => page?.subscribe(query.get('party') ?? ''),
  };
}

class InParty {
  /**
   * @param {GameView} game
   * @param {Host} host
   */
  constructor(game, { room }) {
    this.game = game;
    this.room = room;
    this.isSubscribed = false;
    this.follower = new Follower(room, game);
    const panel = startEndPanel();
    this.parts = [startStrip(), startWaitingCard(), panel.render];
    const [reset, ending, note] = [game.reset.bind(game), game.ending.bind(game), game.note?.bind(game)];
    game.reset = (snapshot) => {
      reset(snapshot);
      this.subscribe(String(snapshot.options.party));
      this.render();
    };
    game.ending = (result) => {
      const isCutShort = result.reason === 'aborted' || (result.reason === 'timeout' && room.state?.seating === 'solo');
      const own = ending(result);
      /** @type {Ending['celebrate']} The party moves on in a moment, and the player's place matters more than a scene. */
      const celebrate =
        own.celebrate &&
        (async (show) => {
          show.skip();
          await own.celebrate?.(show);
        });
      return { ...own, celebrate, ...(isCutShort ? { title: t('party.time-up') } : {}), panel: panel.element };
    };
    game.note = () => (this.isInKnockout ? t('party.note.knockout') : (note?.() ?? ''));
    setInterval(() => this.render(), TICK_MS);
  }

  get isInKnockout() {
    const round = ifLive(this.follower.party?.round);
    const { state } = this.room;
    // After the first moves, the game's own notes matter more.
    return round?.format === 'knockout' && state?.seat !== null && (state?.moves[0] ?? 0) < 3;
  }

  /** @param {string} id */
  subscribe(id) {
    if (this.isSubscribed) return;
    this.isSubscribed = true;
    followParty(
      `party-member:${id}`,
      (/** @type {OwnView} */ party) => {
        if (!this.room.id && !(isPresent(party.own) && ifLive(party.round)))
          return location.replace(`/p/${party.code}`);
        this.follower.update(party);
        this.render();
      },
      (code) => code && !this.room.id && showFailure({ code }),
    );
  }

  render() {
    const { party } = this.follower;
    if (!party) return;
    for (const render of this.parts) render(party, this.room.live);
    this.follower.follow();
  }
}
