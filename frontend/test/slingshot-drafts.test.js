import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { Draft, emptyLevel } from '../src/features/slingshotworkshop/editor/draft.js';
import { deleteDraft, draftKeys, newDraftKey, storedLevel } from '../src/features/slingshotworkshop/editor/shelf.js';
import { rememberWin, roomThatWon } from '../src/features/slingshotworkshop/editor/wins.js';

const storage = () =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });

beforeEach(() => {
  globalThis.window = { localStorage: storage(), sessionStorage: storage() };
});

const tab = () => new Draft(() => {});
const names = () =>
  draftKeys()
    .map((key) => storedLevel(key).name)
    .sort();

function rename(draft, name) {
  draft.level.name = name;
  draft.commit();
}

test('the one draft that a browser already holds opens, and stays beside an import', () => {
  window.localStorage['parlor.slingshot.draft'] = JSON.stringify({ ...emptyLevel(), name: 'Old' });
  const draft = tab();
  assert.equal(draft.level.name, 'Old');
  draft.adopt({ ...emptyLevel(), name: 'Imported' });
  assert.deepEqual([tab().level.name, names()], ['Imported', ['Imported', 'Old']]);
});

test('each draft has its own history, and a blank one is not kept', () => {
  const draft = tab();
  rename(draft, 'One');
  const first = draft.key;
  draft.open(newDraftKey());
  assert.deepEqual(draft.history.past, []);
  rename(draft, 'Two');
  draft.travel('past');
  draft.open(first);
  assert.deepEqual([names(), draft.history.past.length], [['One'], 1]);
});

test('a tab takes in the work of another as a step', () => {
  const first = tab();
  rename(first, 'Mine');
  rename(tab(), 'Theirs');
  first.catchUp();
  assert.equal(first.level.name, 'Theirs');
  first.travel('past');
  assert.deepEqual(names(), ['Mine']);
});

test('a tab that has missed the work of another does not overwrite it', () => {
  const [first, second] = [tab(), tab()];
  rename(second, 'Theirs');
  rename(first, 'Mine');
  assert.deepEqual(names(), ['Mine', 'Theirs']);
});

test('a draft that is deleted elsewhere leaves nothing to undo into', () => {
  const draft = tab();
  rename(draft, 'Private');
  deleteDraft(draft.key);
  draft.catchUp();
  assert.deepEqual([draft.isBlank, draft.history.past], [true, []]);
});

test('a draft knows when storage has not kept it', () => {
  const draft = tab();
  window.localStorage = null;
  rename(draft, 'Lost');
  assert.equal(draft.isKept, false);
});

test('a win counts for its design under any name, after other wins too', () => {
  const windy = { ...emptyLevel(), wind: 50 };
  window.localStorage['parlor.slingshot.beaten'] = JSON.stringify({ room: 'first', level: emptyLevel() });
  rememberWin('second', windy);
  const levels = [{ ...emptyLevel(), name: 'Corrected' }, windy, { ...windy, wind: 60 }];
  assert.deepEqual(levels.map(roomThatWon), ['first', 'second', undefined]);
});
