import { boot } from '../../../core/boot.js';
import { codeOf, HttpProblem } from '../../../core/net/http.js';
import { ARROWS } from '../../../core/stage/input.js';
import { keyOf } from '../../../core/stage/keys.js';
import { recall, remember } from '../../../core/store.js';
import { Actions } from '../../../core/ui/actions.js';
import { find } from '../../../core/ui/dom.js';
import { startHeader } from '../../../core/ui/header.js';
import { errorText, refusalText, t } from '../../../core/ui/texts.js';
import { LIMITS, UNNAMED } from '../../../games/slingshot/level.js';
import { glyph, pictureButton } from '../../../games/slingshot/widgets.js';
import { offerToPublish } from '../publish.js';
import { Bench } from './bench.js';
import { Draft } from './draft.js';
import { askForNewLevel, showDrafts } from './drafts.js';
import { acceptFiles, checkLevel, download } from './files.js';
import { Inspector } from './inspector.js';
import { nameOf, Palette } from './palette.js';
import { frameOf, isBlock, itemsOf, resize } from './pieces.js';
import { followHands } from './pointer.js';
import { ANGLE_STEP, GRID, stack, toStep } from './snapping.js';
import { roomThatWon } from './wins.js';

/** @import { Item } from './pieces.js' */

const ZOOM_STEP = 1.3;
/** A longer list of keys would cover the stage. */
const OVERLONG = /^(.{240}).+/su;

startHeader();
const notice = find('#notice');
const draft = new Draft(render);
let shownKey = draft.key;
const bench = new Bench(find('#bench'), draft);
const inspector = new Inspector(draft);
const palette = new Palette(find('#palette'), drop);
bench.snaps = recall('slingshot.snaps', true);
followHands(bench, { armed: () => palette.armed, disarm: () => palette.arm(null), full });

const commands = {
  undo: () => draft.travel('past'),
  redo: () => draft.travel('future'),
  duplicate: () => draft.duplicate() || full(),
  delete: () => draft.remove(),
  snap() {
    bench.snaps = !bench.snaps;
    remember('slingshot.snaps', bench.snaps);
    render();
  },
  further: () => zoom(1 / ZOOM_STEP),
  closer: () => zoom(ZOOM_STEP),
};
const buttons = Object.fromEntries(
  /** @type {(keyof typeof commands)[]} */ (Object.keys(commands)).map((name) => [
    name,
    pictureButton(glyph(name), t(`slingshot.editor.${name}`), commands[name]),
  ]),
);

function render() {
  const { history, chosen, level } = draft;
  const hasPieces = chosen.some((item) => item !== level.sling);
  const usable = {
    undo: history.past.length > 0,
    redo: history.future.length > 0,
    duplicate: hasPieces,
    delete: hasPieces,
  };
  for (const [name, isUsable] of Object.entries(usable)) buttons[name].setAttribute('aria-disabled', String(!isUsable));
  buttons.snap.setAttribute('aria-pressed', String(bench.snaps));
  notice.hidden = true;
  if (!draft.isKept) tell(t('slingshot.editor.not-kept'));
  if (shownKey !== draft.key) bench.isSteered = false;
  shownKey = draft.key;
  inspector.render();
  bench.refresh();
}

function greet() {
  if (draft.pieceCount === 0) tell(t('slingshot.editor.begin'));
}

function full() {
  tell(t('slingshot.editor.full', LIMITS.pieces, LIMITS.gusts));
}

/** @param {number} factor */
function zoom(factor) {
  const { camera } = bench;
  camera.zoom(factor, camera.toCanvas(draft.chosen[0] ?? { x: camera.look.x, y: draft.level.ground }));
  bench.isSteered = true;
  bench.refresh();
}

/**
 * Puts a new piece on top of the chosen one, or else where a tower would stand.
 * @param {Item} item
 */
function drop(item) {
  item.x = draft.chosen[0]?.x ?? toStep(draft.level.width * 0.75, GRID);
  stack(item, draft.level);
  if (!draft.add([item])) return full();
  draft.commit();
  announceChosen();
}

function announceChosen() {
  const said = draft.chosen.slice(0, 1).map((item) => {
    const { x, y, w, h, angle } = frameOf(item);
    return t('slingshot.editor.said', nameOf(item), x, y, w, h, angle);
  });
  find('#announcer').textContent = said[0] ?? t('slingshot.editor.none');
}

/** @param {KeyboardEvent} event */
function useKey({ key, code, shiftKey, ctrlKey, metaKey, altKey, target }) {
  if (altKey || (target instanceof Element && target.closest('input, select, dialog'))) return false;
  const letter = keyOf({ key, code });
  const arrow = ARROWS[key];
  const stride = bench.snaps ? GRID : 1;
  const items = itemsOf(draft.level);
  if (ctrlKey || metaKey) {
    if (letter === 'z' || letter === 'y') commands[shiftKey || letter === 'y' ? 'redo' : 'undo']();
    else if (letter === 'd') commands.duplicate();
    else if (letter === 'a') draft.choose(items.filter((item) => item !== draft.level.sling));
    else return false;
  } else if (arrow && draft.chosen.length > 0) {
    for (const item of draft.chosen) {
      const { x, y, w, h } = frameOf(item);
      if (shiftKey) resize(item, w + arrow.cols * stride, h - arrow.rows * stride);
      // A piece grows upwards, and so stays on what it stands on.
      const grown = (frameOf(item).h - h) / 2;
      Object.assign(item, shiftKey ? { y: y - grown } : { x: x + arrow.cols * stride, y: y + arrow.rows * stride });
    }
    draft.commit(shiftKey ? 'resize' : 'move');
  } else if (letter === 'q' || letter === 'e') {
    const turn = (letter === 'e' ? 1 : -1) * (bench.snaps ? ANGLE_STEP : 1);
    for (const block of draft.chosen.filter(isBlock)) block.angle = ((block.angle ?? 0) + turn) % 360;
    draft.commit('turn');
  } else if (letter === 'n') {
    const from = Math.max(items.indexOf(draft.chosen[0]), shiftKey ? 0 : -1);
    draft.choose([items[(from + (shiftKey ? items.length - 1 : 1)) % items.length]]);
  } else if (key === 'Delete' || key === 'Backspace') commands.delete();
  else if (key === '+' || key === '=' || key === '-') commands[key === '-' ? 'further' : 'closer']();
  else if (key === 'Escape') {
    bench.ghost = null;
    if (!palette.armed) draft.choose([]);
    palette.arm(null);
    bench.refresh();
  } else return false;
  announceChosen();
  return true;
}

/** @param {string} text */
function tell(text) {
  notice.textContent = text;
  notice.hidden = false;
  notice.scrollIntoView({ block: 'nearest' });
}

/**
 * @param {unknown} error
 * @param {string} excuse the key of the text that goes round the server's reason
 */
function tellFault(error, excuse) {
  const isFault = error instanceof HttpProblem && error.problem.arguments;
  tell(isFault ? t(excuse, refusalText(error.problem)) : errorText(codeOf(error)));
  return null;
}

async function playableLevel() {
  if (draft.level.pigs.length === 0) return tell(t('slingshot.editor.no-pig'));
  return checkLevel(JSON.stringify(draft.level), { isDraft: false }).then(
    ({ level }) => level,
    (error) => tellFault(error, 'slingshot.editor.unplayable'),
  );
}

async function testPlay() {
  const level = await playableLevel();
  if (level) location.assign(`/play/slingshot/practice#${new URLSearchParams({ level: JSON.stringify(level) })}`);
}

async function publish() {
  const level = await playableLevel();
  if (!level) return;
  const room = roomThatWon(level);
  if (room) offerToPublish(room, level);
  else tell(t('slingshot.publish.unbeaten'));
}

const chooseFile = acceptFiles(async (file) => {
  const read = await checkLevel(file, { isDraft: true }).catch((error) =>
    tellFault(error, 'slingshot.editor.unreadable'),
  );
  if (!read) return;
  const { level, passedOver } = read;
  draft.adopt({ ...level, name: level.name === UNNAMED ? '' : level.name });
  const keys = passedOver.join(', ').replace(OVERLONG, '$1…');
  tell(passedOver.length > 0 ? t('slingshot.editor.passed-over', keys) : t('slingshot.editor.imported'));
});

new Actions(find('#file')).show([
  { label: t('slingshot.editor.import'), run: chooseFile },
  { label: t('slingshot.editor.export'), run: () => download(draft.level) },
  { label: t('slingshot.editor.new'), run: () => askForNewLevel(draft).then(greet) },
  { label: t('slingshot.editor.drafts'), run: () => showDrafts(draft) },
]);
find('#edits').append(...Object.values(buttons));
find('#test-play').addEventListener('click', testPlay);
find('#publish').hidden = !boot.publishing;
find('#publish').addEventListener('click', publish);
// They are off in the page, where a tap that came before this script would be lost.
for (const button of ['#test-play', '#publish']) find(button).removeAttribute('disabled');
document.addEventListener('keydown', (event) => useKey(event) && event.preventDefault());
for (const event of ['storage', 'pageshow']) window.addEventListener(event, () => draft.catchUp());
render();
greet();
