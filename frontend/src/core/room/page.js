import { boot } from '../boot.js';
import { becomeTabGuest, codeOf } from '../net/http.js';
import { notices } from '../net/notices.js';
import { Room } from '../net/room.js';
import { socket } from '../net/socket.js';
import { playMusic } from '../stage/music.js';
import { find } from '../ui/dom.js';
import { duelOptionsIn } from '../ui/duel-options.js';
import { startHeader } from '../ui/header.js';
import { reportRefusal } from '../ui/refusals.js';
import { startAlerts } from './alerts.js';
import { startComputerSetup } from './computer.js';
import { showConnection } from './connection-banner.js';
import { startControls } from './controls.js';
import { startEnding } from './ending.js';
import { setWayBack, showFailure } from './failure.js';
import { OTHER_PLAYER, startInvitation } from './invitation.js';
import { startJoining } from './joining.js';
import { startMenu } from './menu.js';
import { isOnline } from './people.js';
import { startReactions } from './reactions.js';
import { startReplay } from './replay.js';
import { searchMeanwhile, startSearching } from './searching.js';
import { startSeats } from './seats.js';
import { startSequels } from './sequels.js';
import { startStatus } from './status.js';

/** @import { GameModule } from '../contract.js' */
/** @import { Snapshot } from '../net/wire.js' */
/** @import { Scene } from './scene.js' */

/** Countdowns and absences change with time alone. */
const TICK_MS = 500;

const page = find('#room');
const menu = startMenu();

/** @param {GameModule} module */
function startRoom(module) {
  const room = new Room(socket, {
    reset(snapshot) {
      history.replaceState(history.state, '', `/r/${snapshot.room}`);
      notices.leaveOut(snapshot.room);
      find('#loading').hidden = true;
      find('#failure').hidden = true;
      game.reset(/** @type {Snapshot<never>} */ (snapshot));
    },
    stepped(step) {
      game.apply(step);
      withScene((scene) => alerts.stepped(scene, step));
    },
    changed: refresh,
    reacted: (reaction) => reactions.show(reaction),
    connection: showConnection,
    shutOut: showFailure,
  });
  const game = module.mount({
    room,
    table: find('#table'),
    hud: find('#hud'),
    tools: find('#tools'),
    apron: find('#apron'),
    refresh,
    setMenu: menu.set,
    fillScreen: () => page.classList.add('edge-to-edge'),
    isAtStake: () => false,
    giveUp: (action) => action(),
    announce(text) {
      find('#announcer').textContent = text;
    },
  });
  const alerts = startAlerts();
  const joining = startJoining(room, refresh);
  const reactions = startReactions(room);
  const parts = [
    menu.start(refresh),
    startSeats(refresh),
    startSearching(),
    startComputerSetup(room),
    reactions.render,
    startStatus(),
    startControls(joining.offer),
    startInvitation(),
    startEnding(refresh),
    joining.render,
    alerts.render,
    startReplay(room, game, refresh),
    startSequels(room, game),
  ];
  if (isOnline(boot.seating) && boot.mode !== 'party') {
    import('../social/in-room.js').then(async ({ startPeople }) => {
      parts.push(await startPeople(refresh));
      refresh();
    });
  }

  if (boot.mode === 'house') {
    import('../house/in-room.js').then(async ({ startHouse }) => {
      parts.push(await startHouse());
      refresh();
    });
  }

  /** @param {string} type */
  const send = (type) => reportRefusal(room.play({ type }));

  /** @param {(scene: Scene) => void} use */
  function withScene(use) {
    const { state } = room;
    if (!state) return;
    const turn = state.status === 'playing' ? (game.turn?.() ?? null) : null;
    use({ room, state, game, turn, now: room.now(), send });
  }

  function refresh() {
    withScene((scene) => {
      page.dataset.status = scene.state.status;
      page.dataset.seating = scene.state.seating;
      for (const render of parts) render(scene);
      page.classList.toggle('ended', !find('#ending').hidden && !room.past);
      page.classList.toggle('covered', page.querySelector('.cover:not([hidden])') !== null);
    });
  }

  setInterval(refresh, TICK_MS);
  playMusic(module.tune);
  return room;
}

async function start() {
  page.dataset.seating = boot.seating;
  if (location.hash === OTHER_PLAYER) await becomeTabGuest();
  startHeader();
  /** @type {GameModule} */
  let module = await import(`../../games/${boot.game}/game.js`);
  if (boot.mode === 'race') module = await (await import('../race/race.js')).wrap(module);
  if (boot.mode === 'daily') module = (await import('../daily/daily.js')).wrap(module);
  if (boot.mode === 'ghost') module = await (await import('../ghost/ghost.js')).wrap(module);
  if (boot.mode === 'party') module = await (await import('../party/party.js')).wrap(module);
  setWayBack(module.wayBack?.(boot.mode));
  const room = startRoom(module);
  const query = new URLSearchParams(location.search);
  if (boot.mode === 'computer') searchMeanwhile(query);
  if (boot.room) return room.enter(boot.room);
  if (module.awaitRoom) return module.awaitRoom(query);
  const options = module.optionsFor?.(boot.mode, query) ?? duelOptionsIn(query);
  // An online game is always a new one.
  const refusal = isOnline(boot.seating)
    ? await room.create(boot.game, boot.mode, await options)
    : await room.open(boot.game, boot.mode, options);
  if (!refusal) return;
  setWayBack(module.wayBack?.(boot.mode, refusal));
  showFailure(refusal);
}

start().catch((problem) => {
  // The socket reports an unknown player, with the exact cause.
  if (codeOf(problem) === 'unauthorized') return;
  showFailure({ code: codeOf(problem) });
  throw problem;
});
