import { Actions } from '../ui/actions.js';
import { prepareDialog } from '../ui/dialog.js';
import { find, setText } from '../ui/dom.js';
import { t } from '../ui/texts.js';
import { restarts } from './controls.js';
import { startFullScreen } from './full-screen.js';
import { isOnline } from './people.js';

/** @import { Menu } from '../contract.js' */
/** @import { Snapshot } from '../net/wire.js' */
/** @import { Scene } from './scene.js' */

/** The modes for one in which others play on meanwhile. */
const SHARED_RUNS = ['party', 'ghost'];

/**
 * What does not stop while the menu is open.
 * @param {Snapshot} state
 * @param {boolean} hasOwnClock the game's, and running
 * @returns {'clock' | 'others' | null}
 */
export function whatGoesOn(state, hasOwnClock) {
  if (state.status !== 'playing' || state.seat === null) return null;
  if (state.clocks || hasOwnClock) return 'clock';
  return isOnline(state.seating) || SHARED_RUNS.includes(state.mode) ? 'others' : null;
}

/** The one menu of a room. It works before the game has loaded, so that there is always a way out. */
export function startMenu() {
  /** @type {HTMLDialogElement} */
  const dialog = find('#menu');
  const { open, close } = prepareDialog(dialog);
  const entries = new Actions(find('#menu-entries'));
  /** @type {Menu} */
  let menu = {};
  let refresh = () => {};

  find('#pause').addEventListener('click', open);
  window.addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Escape' || event.repeat || document.querySelector('dialog[open], details[open]')) return;
      // A game's own listener may come after this one.
      setTimeout(() => event.defaultPrevented || dialog.hasAttribute('open') || open());
    },
    { capture: true },
  );
  new MutationObserver(() => {
    menu.toggled?.(dialog.hasAttribute('open'));
    refresh();
  }).observe(dialog, { attributeFilter: ['open'] });
  startFullScreen(close);

  return {
    /** @param {Menu} own */
    set(own) {
      menu = own;
    },
    /** @param {() => void} redraw */
    start(redraw) {
      refresh = redraw;
      /** @param {Scene} scene */
      return (scene) => {
        const { room, state } = scene;
        const live = room.live ?? state;
        const goesOn = whatGoesOn(live, menu.isClockRunning?.() ?? false);
        const isPaused = live.status === 'playing' && live.seat !== null && !goesOn;
        // The room is over before its last move has been shown, and the button must not give that away.
        if (live.status !== 'over') find('#pause').classList.toggle('pauses', isPaused);
        setText(find('#menu-title'), t(isPaused ? 'menu.paused' : 'menu.title'));
        setText(find('#menu-note'), goesOn ? t(`menu.goes-on.${goesOn}`) : '');
        entries.show(
          (room.past ? [] : [...(menu.entries?.() ?? []), ...restarts(scene)]).map((entry) => ({
            ...entry,
            run() {
              close();
              return entry.run?.();
            },
          })),
        );
        const way = menu.leave?.();
        if (!way) return;
        find('#menu-leave').setAttribute('href', way.href);
        setText(find('#menu-leave span'), way.label);
      };
    },
  };
}

/**
 * What a wrapper gives its game for `setMenu`, where leaving leads back to the wrapper's own page.
 * @param {(menu: Menu) => void} setMenu
 * @param {NonNullable<Menu['leave']>} leave
 * @returns {(menu: Menu) => void}
 */
export function leavingTo(setMenu, leave) {
  setMenu({ leave });
  return (menu) => setMenu({ ...menu, leave });
}
