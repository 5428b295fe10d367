import { Actions } from '../../core/ui/actions.js';
import { find, setText } from '../../core/ui/dom.js';
import { problemText } from '../../core/ui/forms.js';
import { t } from '../../core/ui/texts.js';
import { canPush, isOn, siteKey, turnOff, turnOn } from './subscription.js';

const card = find('#push');
const actions = new Actions(find('.buttons', card));

/**
 * @param {string} key
 * @param {string} [error]
 */
function show(key, error = '') {
  card.hidden = false;
  setText(find('.error', card), error);
  const off = () =>
    turnOff().then(
      () => show(key),
      (problem) => show(key, problemText(problem)),
    );
  actions.show([
    isOn()
      ? { label: t('push.off'), run: off }
      : { label: t('push.on'), look: 'primary', run: async () => show(key, await turnOn(key)) },
  ]);
}

if (canPush()) siteKey().then((key) => key && show(key));
