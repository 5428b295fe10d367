import { haptics } from '../../../core/stage/haptics.js';
import { formatNumber, t } from '../../../core/ui/texts.js';
import { BIRDS } from '../art/birds.js';
import { TONES } from '../art/blocks.js';
import { sounds } from './audio.js';
import { perch } from './roost.js';

/** @import { Cue } from '../types.js' */
/** @import { Picture } from './picture.js' */
/** @import { Shot } from './shot.js' */
/** @import { World } from './world.js' */

const HARD_HIT = 600;
const BONUS_MS = 420;
const CURTAIN_MS = 550;
const PIG_SMOKE = ['#ffffff', '#ffd9e0'];

export const LABELS = {
  block: { size: 15, colour: '#ffffff' },
  pig: { size: 26, colour: '#ffb0bd' },
  combo: { size: 22, colour: '#ffd23f' },
};

/**
 * Text keeps a readable size on the screen, however far out the camera is.
 * @param {Picture} picture
 * @param {number} size
 */
const legible = ({ camera }, size) => size / Math.min(1, camera.goal.scale * 1.35);

/**
 * On the earth below the action, where no score floats and no piece is hidden.
 * @param {Picture} picture
 */
const bannerPlace = ({ camera: { goal, floor, pane } }) => ({
  x: goal.x,
  y: floor + (pane.bottom - pane.baseline) / 2 / goal.scale,
});

/**
 * Makes a cue seen and heard.
 * @param {Picture} picture
 * @param {Cue} cue
 * @param {Shot} shot
 */
export function perform(picture, cue, { world, bird, isMine }) {
  const { effects } = picture;
  const buzz = isMine ? haptics : null;
  const { id, value } = cue;
  const [block, pig, isBird] = [world.blockOf(id), world.pigOf(id), id >= world.birdId];
  const tones = block && block.type !== 'rock' ? TONES[block.type] : null;
  const plumage = [BIRDS[bird].coat, BIRDS[bird].belly, BIRDS[bird].dark];
  const { ground } = world.level;

  switch (cue.kind) {
    case 'impact':
      sounds.hit((block ?? world.blockOf(cue.other ?? -1))?.type ?? 'rock', value);
      if (value > 220) effects.puff(cue, Math.min(20, value / 36));
      if (isBird) effects.feathers(cue, plumage, Math.min(8, value / 110));
      if (isBird && value > HARD_HIT) effects.quake(4);
      if (isBird && value > HARD_HIT / 2) buzz?.bump();
      break;
    case 'damage':
      if (tones) effects.shards({ ...cue, w: 10, h: 10, angle: 0 }, tones, 2, ground);
      if (!pig) break;
      picture.herd.hurt(id);
      sounds.oink();
      break;
    case 'break':
      if (block && tones) {
        const box = { ...block, ...cue, angle: world.pieces.get(id)?.angle ?? 0 };
        effects.shards(box, tones, Math.min(18, 6 + (block.w * block.h) / 260), ground);
        sounds.broken(block.type);
      } else if (pig) {
        effects.puff(cue, pig.r * 1.7, PIG_SMOKE, 700);
        effects.sparkle(cue, pig.r * 3);
        sounds.pop();
        picture.herd.hurt(id);
        picture.roost.cheer();
        buzz?.bump();
      }
      break;
    case 'exit':
      effects.puff(cue, 20);
      if (!pig) break;
      picture.herd.hurt(id);
      picture.roost.cheer();
      sounds.pop();
      break;
    case 'explosion':
      effects.explosion(cue, value);
      sounds.explosion();
      buzz?.thud();
      break;
    case 'power':
      effects.ring(cue, 46);
      effects.feathers(cue, plumage, 5);
      sounds.power(bird);
      buzz?.tap();
      break;
    case 'vanish':
      effects.puff(cue, 18);
      effects.feathers(cue, plumage, 4);
      break;
    case 'score': {
      const { combo = 0 } = cue;
      const { size, colour } = pig ? LABELS.pig : LABELS.block;
      effects.score({ x: cue.x, y: cue.y - (pig ? legible(picture, 44) : 0) }, value, legible(picture, size), colour);
      if (combo > 1)
        effects.combo(
          bannerPlace(picture),
          t('slingshot.combo', combo),
          legible(picture, LABELS.combo.size),
          LABELS.combo.colour,
        );
      if (combo) sounds.combo(combo);
      break;
    }
  }
}

/**
 * After the last shot: pays for each unused bird in turn, and pauses before the end screen.
 * @param {Picture} picture
 * @param {World} world
 * @param {number} bonus
 * @param {() => void} scored
 */
export function finale(picture, world, bonus, scored) {
  const { timeline } = picture.stage;
  const birds = bonus > 0 ? world.waitingBirds : [];
  if (birds.length > 0) timeline.queue({ ms: CURTAIN_MS });
  for (const [place, bird] of birds.entries()) {
    const start = () => {
      const { rig, nearEffects } = picture;
      const { sling } = world.level;
      const seat = perch(world, rig, place);
      /** @type {(right: number, up: number) => { x: number, y: number }} */
      const beside = (right, up) => ({
        x: sling.x + (seat.x + right) * rig.size,
        y: sling.y + (seat.y - up) * rig.size,
      });
      const each = bonus / birds.length;
      world.score += each;
      picture.roost.cheer();
      nearEffects.sparkle(beside(0, 20), 50 * rig.size);
      nearEffects.label(beside(40, 60 + (place % 2) * 30), formatNumber(each), 24 * rig.size, BIRDS[bird].belly);
      sounds.bonus();
      scored();
    };
    timeline.queue({ ms: BONUS_MS, start });
  }
  timeline.queue({ ms: CURTAIN_MS });
}
