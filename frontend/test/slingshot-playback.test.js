import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Playback } from '../src/games/slingshot/play/playback.js';
import { WIND_UP_MS } from '../src/games/slingshot/play/shot.js';
import { World } from '../src/games/slingshot/play/world.js';
import { Camera } from '../src/games/slingshot/view/camera.js';

const [PLANK, PIG, BIRD] = [0, 1, 2];
const PULL = { x: -140, y: 50 };
const constants = {
  stepMs: 16,
  gravity: 980,
  minPull: 10,
  maxPull: 150,
  topSpeed: 1050,
  splitDegrees: 9,
  diveSpeed: 1200,
  diveDrift: 0.15,
  dartSpeed: 1500,
  blastRadius: 140,
  birdRadius: { plain: 16, splitter: 12, hammer: 18, dart: 14, bomb: 19 },
};
const piece = (id, x, y) => ({ id, x, y, angle: 0, hp: 100, maxHp: 100 });
const cue = (ms, kind, id, value = 0) => ({ ms, kind, id, x: 0, y: 0, value });
const launched = (bird) => ({
  type: 'launched',
  bird,
  pull: [PULL.x, PULL.y],
  contactMs: 800,
  flight: {
    endMs: 2000,
    tracks: [
      { id: BIRD, keys: [0, 1500, 4800, 0, 800, 6000, 0, 0, 1200, 500, 800, 900] },
      { id: PLANK, keys: [0, 8000, 4300, 0, 800, 0, 0, 0, 1200, 1200, 0, 900] },
    ],
    cues: [cue(800, 'impact', BIRD), cue(900, 'break', PIG), cue(900, 'score', PIG, 2500)],
  },
});
const settled = (score) => ({
  type: 'settled',
  points: score,
  bonus: 0,
  score,
  scene: { blocks: [piece(PLANK, 920, 430)], pigs: [] },
});

function stage(bird) {
  const level = {
    width: 960,
    ground: 580,
    sling: { x: 150, y: 480 },
    wind: 0,
    gusts: [],
    birds: [bird, bird],
    blocks: [{ w: 10, h: 300 }],
    pigs: [{ r: 20 }],
  };
  const world = new World({
    level,
    constants,
    birdsLeft: 2,
    score: 0,
    blocks: [piece(PLANK, 800, 430)],
    pigs: [piece(PIG, 900, 560)],
  });
  const heard = [];
  const playback = new Playback(world, {
    released() {},
    cued: ({ kind }) => heard.push(kind),
    ended: () => heard.push('ended'),
  });
  return { world, playback, heard };
}

test('a shot and the camera move alike at 60 and 144 Hz', () => {
  for (const hz of [60, 144]) {
    const { world, playback, heard } = stage('plain');
    const camera = new Camera();
    camera.goal = { ...camera.look, x: 10_480 };
    playback.launch(PULL);
    playback.take(launched('plain'));
    for (let frame = 0; frame < hz * 1.5; frame++) {
      playback.advance(1000 / hz);
      camera.advance(1000 / hz);
    }
    assert.equal(world.pieces.get(PLANK).x.toFixed(3), '870.000');
    assert.equal(world.pieces.get(PLANK).angle.toFixed(3), '52.500');
    assert.equal(Math.round(camera.look.x), 10_465);
    assert.deepEqual(heard, ['impact', 'break', 'score']);
  }
});

test('with no answer the bird leaves at once, and waits short of what it would hit', () => {
  const { world, playback } = stage('plain');
  const shot = playback.launch(PULL);
  assert.equal(world.birdsLeft, 1);
  playback.advance(100);
  assert.ok(shot.birdsAt()[0].x > 230);
  assert.equal(playback.advance(5000), false);
  assert.ok(Math.abs(shot.birdsAt()[0].x - 790) < 12);
  playback.recall(shot);
  assert.equal(world.birdsLeft, 2);
});

test('a tap shows in the next frame, and the answer does not repeat it', () => {
  const { playback, heard } = stage('bomb');
  const shot = playback.launch(PULL);
  playback.advance(200);
  assert.equal(shot.usePower(), 192);
  playback.advance(16);
  assert.deepEqual(heard, ['power', 'vanish', 'explosion']);
  assert.deepEqual(shot.birdsAt(), []);

  playback.take(launched('bomb'));
  const cues = [...heard.map((kind) => cue(192, kind, BIRD)), cue(208, 'damage', PLANK, 40)];
  playback.take({ type: 'tapped', atMs: 192, flight: { endMs: 400, tracks: [], cues } });
  playback.take(settled(0));
  playback.advance(1000);
  assert.deepEqual(heard, ['power', 'vanish', 'explosion', 'damage', 'ended']);
});

test('a tap that came too late gives way to the untapped flight', () => {
  const { world, playback, heard } = stage('splitter');
  const shot = playback.launch(PULL);
  playback.take(launched('splitter'));
  playback.advance(200);
  shot.usePower();
  playback.advance(50);
  assert.equal(shot.birdsAt().length, 3);
  playback.take(settled(2500));
  assert.equal(shot.birdsAt().length, 1);
  playback.advance(5000);
  assert.deepEqual(heard, ['power', 'impact', 'break', 'score', 'ended']);
  assert.equal(world.score, 2500);
});

test('a spectator is shown no damage that a tap may still undo', () => {
  const { world, playback, heard } = stage('dart');
  playback.take(launched('dart'));
  playback.advance(WIND_UP_MS + 5000);
  assert.deepEqual(heard, []);
  assert.ok(playback.hasCaughtUp);
  playback.take({ type: 'tapped', atMs: 640, flight: { endMs: 900, tracks: [], cues: [cue(640, 'power', BIRD)] } });
  playback.take(settled(0));
  assert.ok(!playback.hasCaughtUp);
  playback.advance(200);
  assert.deepEqual(heard, ['power', 'ended']);
  assert.equal(world.birdsLeft, 1);
});

test('a fast-forwarded shot waits at its end until it is settled', () => {
  const { playback, heard } = stage('dart');
  playback.launch(PULL);
  playback.take(launched('dart'));
  playback.isFast = true;
  playback.advance(500);
  assert.deepEqual(heard, ['impact', 'break', 'score']);
  playback.take(settled(2500));
  playback.advance(0);
  assert.equal(heard.at(-1), 'ended');
});

test('a zoom keeps the point under the pointer, and no pan leaves the level', () => {
  const camera = new Camera();
  camera.level = { ...camera.level, width: 2000 };
  camera.jump({ x: 900, lift: 0, scale: 1 });
  const held = camera.toLevel({ x: 700, y: 400 });
  camera.zoom(2, { x: 700, y: 400 });
  assert.deepEqual(camera.toCanvas(held), { x: 700, y: 400 });
  camera.pan({ x: -99_999, y: 99_999 });
  assert.deepEqual([camera.view.right, camera.view.top], [2030, 0]);
});
