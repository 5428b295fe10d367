// The dialogs that lead from one draft to another.

import { Actions } from '../../../core/ui/actions.js';
import { make } from '../../../core/ui/dom.js';
import { ask, popup } from '../../../core/ui/popup.js';
import { t } from '../../../core/ui/texts.js';
import { thumbnailOf } from '../listing.js';
import { emptyLevel } from './draft.js';
import { deleteDraft, draftKeys, newDraftKey, storedLevel } from './shelf.js';

/** @import { Draft } from './draft.js' */

/** @param {Draft} draft */
export async function askForNewLevel(draft) {
  if (draft.isBlank) return;
  const choice = await ask(t('slingshot.editor.new.title'), t('slingshot.editor.new.about'), [
    ['keep', t('slingshot.editor.new.keep')],
    ['discard', t('slingshot.editor.new.discard')],
  ]);
  if (choice === 'discard') deleteDraft(draft.key);
  if (choice) draft.open(newDraftKey());
}

/** @param {Draft} draft */
export function showDrafts(draft) {
  /** @param {string} key */
  function rowOf(key) {
    const level = { ...emptyLevel(), ...storedLevel(key) };
    const opener = make(
      'button',
      { className: 'sg-draft', type: 'button' },
      thumbnailOf(level, 96),
      make('strong', { dir: 'auto' }, level.name || t('slingshot.editor.drafts.unnamed')),
      make('small', {}, t('slingshot.editor.drafts.pieces', level.blocks.length + level.pigs.length)),
    );
    opener.setAttribute('aria-current', String(key === draft.key));
    opener.addEventListener('click', () => {
      if (key !== draft.key) draft.open(key);
      close();
    });
    const tools = make('div');
    const row = make('li', {}, opener, tools);
    const run = () => {
      deleteDraft(key);
      draft.catchUp();
      row.remove();
    };
    new Actions(tools).show([
      { label: t('slingshot.editor.delete'), confirm: t('slingshot.editor.drafts.sure'), look: 'quiet', run },
    ]);
    return row;
  }

  const keys = draftKeys();
  const { close } = popup(
    t('slingshot.editor.drafts'),
    keys.length > 0
      ? make('ul', { className: 'sg-drafts' }, ...keys.map(rowOf))
      : make('p', {}, t('slingshot.editor.drafts.none')),
    make('p', { className: 'sg-aside' }, t('slingshot.editor.drafts.about')),
  );
}
