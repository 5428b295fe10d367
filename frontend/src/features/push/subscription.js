// This browser's subscription to Web Push. It is the cookie's player's, so a tab's own guest has none.
import { api, tabToken } from '../../core/net/http.js';
import { recall, remember } from '../../core/store.js';
import { problemText } from '../../core/ui/forms.js';
import { t } from '../../core/ui/texts.js';

export const canPush = () => 'PushManager' in window && 'serviceWorker' in navigator && !tabToken();

/** @returns {boolean | null} null until the player has said */
export const choice = () => recall('push', null);

export const isOn = () => choice() === true && Notification.permission === 'granted';

/** @returns {Promise<string | undefined>} none where the site does not push */
export const siteKey = async () => /** @type {{ key?: string }} */ (await api('/api/push').catch(() => ({}))).key;

/** @param {string} text in URL-safe Base64 */
const bytesOf = (text) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));

/**
 * Tells the site where to push. Saying it again mends what a sign-in, a new language or the push service has changed.
 * @param {string} key
 */
export async function subscribe(key) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscribing = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) });
  const subscription = await subscribing().catch(async (problem) => {
    // The browser still holds one for another key, as after the site's data was replaced.
    if (problem.name !== 'InvalidStateError') throw problem;
    await (await pushManager.getSubscription())?.unsubscribe();
    return subscribing();
  });
  await api('/api/me/push', { method: 'PUT', body: subscription.toJSON() });
}

/**
 * @param {string} key
 * @returns {Promise<string>} why it is not on; empty if it is
 */
export async function turnOn(key) {
  if ((await Notification.requestPermission()) !== 'granted') return t('push.denied');
  try {
    await subscribe(key);
  } catch (problem) {
    return problem instanceof DOMException ? t('push.unreachable') : problemText(problem);
  }
  remember('push', true);
  return '';
}

export const declineOffer = () => remember('push', false);

export async function turnOff() {
  await api('/api/me/push', { method: 'DELETE' });
  declineOffer();
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}
