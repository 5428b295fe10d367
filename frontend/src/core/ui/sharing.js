import { copy } from './copy.js';
import { make } from './dom.js';
import { t } from './texts.js';

/** @typedef {{ link: string, reach: string, qr: { size: number, path: string } }} Link */

/** The light border that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** Behind a proxy, only the browser knows the address that the site has for others. */
export const ORIGIN_QUERY = `origin=${encodeURIComponent(location.origin)}`;

/** @param {Link} link */
export function qrCode({ qr }) {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  const side = qr.size + 2 * QUIET_ZONE;
  svg.setAttribute('class', 'qr-code');
  svg.setAttribute('viewBox', `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', t('share.qr'));
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', qr.path);
  return svg;
}

/**
 * Who can open the link; empty if anyone can.
 * @param {Link} link
 */
export function reachText({ reach }) {
  if (reach === 'anyone') return '';
  return t(reach === 'same-network' ? 'share.same-network' : 'share.this-computer');
}

/**
 * A text beside a button that copies it. The button says how that went, since a toast would lie under a dialog.
 * @param {string} text
 * @param {string} label
 */
export function copyField(text, label) {
  const field = make('input', { type: 'text', readOnly: true, value: text, onfocus: () => field.select() });
  field.setAttribute('aria-label', label);
  const onclick = async () => {
    button.textContent = t((await copy(field)) ? 'share.copied' : 'share.selected');
  };
  const button = make('button', { className: 'button', type: 'button', onclick }, t('share.copy'));
  button.setAttribute('aria-live', 'polite');
  return make('div', { className: 'field-row copy-field' }, field, button);
}

/**
 * A link to scan or copy.
 * @param {Link} link
 */
export function linkParts(link) {
  const reach = reachText(link);
  const notice = make('p', { className: 'notice', hidden: !reach }, reach);
  return [qrCode(link), copyField(link.link, t('share.link')), notice];
}
