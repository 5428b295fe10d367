import { notices } from '../../core/net/notices.js';
import { Actions } from '../../core/ui/actions.js';
import { find } from '../../core/ui/dom.js';
import { t } from '../../core/ui/texts.js';
import { toast } from '../../core/ui/toast.js';
import { canPush, choice, declineOffer, isOn, siteKey, subscribe, turnOn } from './subscription.js';

const card = find('#push');
let hasOffered = false;

/** It is offered once there is something that it would have told of, and until the player has answered. */
async function offer() {
  if (hasOffered || notices.of('your-turn').length + notices.of('challenged').length === 0) return;
  hasOffered = true;
  const key = await siteKey();
  if (!key) return;
  const accept = async () => {
    toast((await turnOn(key)) || t('push.is-on'));
    card.hidden = isOn();
  };
  const decline = () => {
    declineOffer();
    card.hidden = true;
  };
  new Actions(find('.buttons', card)).show([
    { label: t('push.on'), look: 'primary', run: accept },
    { label: t('end.rematch.decline'), run: decline },
  ]);
  card.hidden = false;
}

async function renew() {
  const key = await siteKey();
  if (key) await subscribe(key);
}

if (canPush() && isOn()) {
  // The next visit tries again.
  renew().catch(() => {});
} else if (canPush() && choice() === null && Notification.permission !== 'denied') {
  notices.watchers.push(offer);
  offer();
}
