import { recall, remember } from '../store.js';
import { find } from '../ui/dom.js';

const KEY = 'full-screen';

const enter = () => document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(() => {});

/**
 * The menu's switch for the browser's full screen, which an iPhone lacks. Every new page starts outside it and needs
 * a gesture to go in, so a player who chose it gets it back with their first tap.
 * @param {() => void} closeMenu
 */
export function startFullScreen(closeMenu) {
  const button = find('#full-screen');
  button.hidden = !document.fullscreenEnabled;
  if (button.hidden) return;
  button.addEventListener('click', () => {
    // A dialog that was opened before would lie below the full screen.
    closeMenu();
    if (document.fullscreenElement) document.exitFullscreen();
    else enter();
  });
  document.addEventListener('fullscreenchange', () => {
    const isOn = document.fullscreenElement !== null;
    button.setAttribute('aria-pressed', String(isOn));
    remember(KEY, isOn, 'sessionStorage');
  });
  if (recall(KEY, false, 'sessionStorage')) find('#table').addEventListener('pointerup', enter, { once: true });
}
