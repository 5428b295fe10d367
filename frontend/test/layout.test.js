import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';

const ROOT = new URL('../src/', import.meta.url);
/** A relative address in a script or a style sheet, or an asset in a template. */
const ADDRESS = /['"`](\.\.?\/[^'"`]+)['"`]|\$\{assets\}\/(\w[^|]+)\||(?<=[' ])((?:core|games|features)\/[\w/-]+)/g;

const sources = readdirSync(ROOT, { recursive: true })
  .filter((path) => /\.(js|css|html)$/.test(path))
  .map((path) => ({ path: path.replaceAll('\\', '/'), text: readFileSync(new URL(path, ROOT), 'utf8') }));
const uses = sources.flatMap(({ path, text }) =>
  Array.from(text.matchAll(ADDRESS), ([, relative, asset, named]) => [
    path,
    relative ? posix.join(posix.dirname(path), relative) : (asset ?? named),
  ]),
);
const games = sources.flatMap(({ path }) => path.match(/^games\/(\w+)\/lobby\.js$/)?.[1] ?? []);

/** A game's own feature starts with its name. Any page may look a game up by a name that it is given. */
function mayUse(from, to) {
  const [layer, folder] = from.split('/');
  const [toLayer, toFolder] = to.split('/');
  if (toLayer === 'core' || (layer === toLayer && folder === toFolder)) return true;
  if (layer !== 'games' && toLayer === 'games' && toFolder.startsWith('$')) return true;
  if (layer === 'games') return toLayer === 'games' ? toFolder === 'marks' : toFolder.startsWith(folder);
  return layer === 'features' && toLayer === 'games' && folder.startsWith(toFolder);
}

test('the top level is core, games and features', () => {
  assert.deepEqual(readdirSync(ROOT).sort(), ['core', 'features', 'games']);
});

test('each folder uses only core, itself, and what belongs to the same game', () => {
  assert.ok(uses.length > 500);
  assert.deepEqual(
    uses.filter(([from, to]) => !mayUse(from, to)),
    [],
  );
});

test('the rule refuses each use against the order', () => {
  for (const [from, to] of [
    ['core/ui/header.js', 'features/account/account.js'],
    ['core/room/page.js', 'games/sliding/game.js'],
    ['games/gomoku/game.js', 'games/tictactoe/art.js'],
    ['games/match3/game.js', 'features/slidingsolver/solver.js'],
    ['features/lobby/home.js', 'features/daily/banner.js'],
    ['features/profile/profile.js', 'games/sliding/format.js'],
  ]) {
    assert.equal(mayUse(from, to), false, `${from} uses ${to}`);
  }
});

const matching = (folder, pattern) =>
  sources.filter(({ path, text }) => path.startsWith(folder) && pattern.test(text)).map(({ path }) => path);

test('core names no game', () => {
  assert.ok(games.includes('sliding'));
  assert.deepEqual(matching('core/', new RegExp(`['"\`/-](${games.join('|')})\\b`)), []);
});

test('no game asks which wrapper it is in', () => {
  // A lobby and its map lead to the wrappers, and are in none.
  const inRooms = (path) => !/^games\/\w+\/(lobby\.js|map\/)/.test(path);
  assert.deepEqual(matching('games/', /['"/](race|daily|party)['".]|core\/(daily|party)/).filter(inRooms), []);
});
