import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Trail } from '../src/games/slingshot/map/trail.js';
import { Framing } from '../src/games/slingshot/play/framing.js';
import { flownAt, SNAP_MS, stretchAt } from '../src/games/slingshot/play/release.js';
import { Shot } from '../src/games/slingshot/play/shot.js';
import { arcOf, speedOf } from '../src/games/slingshot/play/trajectory.js';
import { openingOf, World } from '../src/games/slingshot/play/world.js';

const FOLDER = new URL('../../src/main/resources/levels/slingshot/', import.meta.url);
const LEVELS = readdirSync(FOLDER).map((file) => JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')));
const [UPRIGHT, SIDEWAYS] = [
  { width: 390, height: 720 },
  { width: 844, height: 390 },
];
const SCREENS = [
  UPRIGHT,
  SIDEWAYS,
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 1280, height: 800 },
];
const constants = { stepMs: 16, gravity: 980, minPull: 10, maxPull: 150, topSpeed: 1050, birdRadius: { plain: 16 } };
const PULL = { x: -116, y: 62 };

const worldOf = (level) => new World(openingOf({ level, constants, birdsLeft: 0 }));

function framed(level, size, isCalm = false) {
  const world = worldOf(level);
  const framing = new Framing(() => isCalm);
  framing.camera.size = size;
  framing.show(world);
  framing.refit();
  return { world, framing, rig: framing.staged.layout.rig };
}

function assertSeen(camera, { x, y, r = 0 }, what) {
  const { left, right, top, bottom } = camera.view;
  assert.ok(x - r >= left && x + r <= right && y - r >= top && y + r <= bottom, what);
}

test('the sling, every pig and a full pull are in one picture, on any screen', () => {
  const mirrored = { ...LEVELS[0], name: 'from the right', sling: { x: 900, y: 480 } };
  for (const level of [...LEVELS, mirrored])
    for (const size of SCREENS) {
      const { framing, rig } = framed(level, size);
      const what = `${level.name} at ${size.width}`;
      const { x, y } = level.sling;
      const full = 150 * rig.reach;
      const behind = level === mirrored ? x + full : x - full;
      for (const point of [{ x: behind, y }, { x, y: y + full }, ...level.pigs]) assertSeen(framing.range, point, what);
      for (const pig of level.pigs) assertSeen(framing.camera, pig, what);
    }
});

test('on a phone the bird in the sling and the smallest pig of every level are easy to see', () => {
  for (const level of LEVELS)
    for (const [size, leastBird, leastPig] of [
      [UPRIGHT, 35, 20],
      [SIDEWAYS, 38, 15],
    ]) {
      const { framing, rig } = framed(level, size);
      assert.ok(32 * rig.size * framing.range.look.scale >= leastBird, level.name);
      for (const { r } of level.pigs) assert.ok(2 * r * framing.camera.look.scale >= leastPig, level.name);
    }
});

/** The camera as a full pull at Powder Mill reaches its mark. */
function watched(hz, isCalm) {
  const { world, framing } = framed(LEVELS[7], SIDEWAYS, isCalm);
  const shot = new Shot(world, 'plain', { x: -140, y: 40 }, true);
  while (!shot.isWaiting) {
    shot.advance(1000 / hz);
    framing.advance(1000 / hz, shot);
    if (shot.birdsAt()[0].y > framing.camera.view.top) assertSeen(framing.camera, shot.birdsAt()[0], 'the bird');
  }
  return framing;
}

test('the camera keeps the bird in view and closes in on the hit, alike at 60 and 144 Hz', () => {
  const [slow, fast] = [watched(60, false), watched(144, false)];
  assert.ok(slow.camera.look.scale > slow.home.scale * 1.2);
  assert.ok(Math.abs(slow.camera.look.scale - fast.camera.look.scale) < 0.03);
  assert.ok(Math.abs(slow.camera.look.x - fast.camera.look.x) < 10);
});

test('with reduced motion the camera never moves', () => {
  const framing = watched(60, true);
  assert.deepEqual(framing.camera.look, framing.home);
});

test('a pull is measured where the sling will be, while the camera is still on the pigs', () => {
  const { framing } = framed(LEVELS[9], SIDEWAYS);
  const atHome = framing.sling;
  framing.introduce();
  assert.notDeepEqual(framing.camera.look, framing.home);
  assert.deepEqual(framing.sling, atHome);
});

test('the bird gathers speed in every frame of the band, and joins its flight without a jolt', () => {
  const [drawn, speed] = [130, speedOf(constants, PULL)];
  const placeAt = (ms) => (ms < SNAP_MS ? -drawn * stretchAt(ms) : (flownAt(ms, drawn, speed) * speed) / 1000);
  const speedAt = (ms, span) => ((placeAt(ms + span) - placeAt(ms)) * 1000) / span;
  for (const frame of [1000 / 60, 1000 / 144]) {
    assert.ok(speedAt(0, frame) < speed / 3);
    for (let ms = frame; ms + frame <= SNAP_MS; ms += frame) assert.ok(speedAt(ms, frame) > speedAt(ms - frame, frame));
  }
  assert.ok(placeAt(SNAP_MS) === 0);
  assert.ok(Math.abs(speedAt(SNAP_MS, 0.1) / speedAt(SNAP_MS - 0.1, 0.1) - 1) < 0.01);
  assert.equal(flownAt(400, drawn, speed), 400);
});

test('air resistance takes its per cent of the speed each second from the aiming arc', () => {
  const after = (level) => arcOf(worldOf({ ...LEVELS[0], ...level }), { x: -60, y: 130 }, 992).pop();
  assert.equal(after({}).vx, arcOf(worldOf(LEVELS[0]), { x: -60, y: 130 }, 0)[0].vx);
  assert.equal((after({ air_resistance: 30 }).vx / after({}).vx).toFixed(2), '0.70');
});

test('on the map, levels run up or to the right, on the screen and a finger apart', () => {
  for (const size of SCREENS) {
    const trail = new Trail(24, size);
    const stops = LEVELS.map((_, index) => trail.at(trail.paceOf(index + 1)));
    for (const [index, { x, y }] of stops.entries()) {
      assert.ok(x > 40 && x < trail.size.width - 40 && y > 40 && y < trail.size.height - 40);
      if (index > 0) assert.ok((trail.isSideways ? x - stops[index - 1].x : stops[index - 1].y - y) > 88);
    }
  }
});
