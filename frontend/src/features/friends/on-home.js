import { keepFresh } from '../../core/social/fresh.js';
import { Rows } from '../../core/social/rows.js';
import { find } from '../../core/ui/dom.js';
import { t } from '../../core/ui/texts.js';
import { ASK_EVERY_MS, personRow, strangersIn } from './people.js';

/** @import { Lists } from './people.js' */

const SHOWN = { friends: 6, addedBy: 2, recent: 3 };

const rows = new Rows(find('#people'), Number.POSITIVE_INFINITY);

/** @param {Lists} lists */
function show(lists) {
  const shown = [
    ...lists.friends.slice(0, SHOWN.friends).map((person) => personRow(person, reload)),
    ...lists.addedBy.slice(0, SHOWN.addedBy).map((person) => personRow(person, reload, t('friends.added-you'))),
    ...strangersIn(lists)
      .slice(0, SHOWN.recent)
      .map((person) => personRow(person, reload, t('friends.recent'))),
  ];
  rows.show(shown);
  return shown.length > 0 ? ASK_EVERY_MS : undefined;
}

const reload = keepFresh('/api/me/friends', show);
