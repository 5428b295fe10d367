import { beep } from '../../../core/party/panels.js';
import { msUntil } from '../../../core/party/state.js';
import { artOf, resultOf, ruleOf, secondsToStart, timeLeft } from '../../../core/party/words.js';
import { find, make, setText } from '../../../core/ui/dom.js';
import { displayName } from '../../../core/ui/player.js';
import { t } from '../../../core/ui/texts.js';
import { redrawn, teamsOf } from '../lines.js';
import { podiumOf, throwConfetti } from '../podium.js';
import { Boards } from './boards.js';
import { bracketOf, stagesToShow } from './bracket.js';
import { Names } from './names.js';
import { captionsOf, rowsOf, rowWidthOf, sceneOf, winningRun } from './scenes.js';
import { playScene, pop } from './sounds.js';

/** @import { Line, Match, Party, TeamLine } from '../../../core/party/state.js' */
/** @import { Scene } from './scenes.js' */

const LOW_MS = 10_000;
/** The winner is the last to rise. */
const CONFETTI_AFTER_MS = 1400;

/** Puts a party on the wall. */
export class Show {
  constructor() {
    /** @type {Party | null} */
    this.party = null;
    /** @type {Scene | null} */
    this.scene = null;
    this.isLost = false;
    this.names = new Names(find('#wall-names'));
    this.boards = new Boards(find('#wall-boards'));
    this.drawTeams = redrawn(find('#wall-teams'), (/** @type {TeamLine[]} */ teams) =>
      teams.length > 0 ? [teamsOf(teams)] : [],
    );
    this.drawBracket = redrawn(find('#wall-bracket'), (/** @type {Match[][]} */ stages) => bracketOf(stages));
    this.drawPodium = redrawn(find('#wall-podium'), (/** @type {[Line[], boolean]} */ [lines, isFinal]) => {
      if (lines.length === 0) return [];
      if (isFinal) return [podiumOf(lines)];
      return [
        make('h2', {}, t('party.wall.round-best')),
        podiumOf(lines, ({ points = 0 }) => `+${t('party.points', points)}`),
      ];
    });
  }

  /** @param {Party} party */
  update(party) {
    const scene = sceneOf(party);
    const [round] = party.rounds;
    if (scene !== this.scene) playScene(scene, this.scene !== null);
    if (scene === 'podium' && this.scene !== scene) throwConfetti(CONFETTI_AFTER_MS);
    if (this.party && party.memberCount > this.party.memberCount) pop();
    Object.assign(this, { party, scene, isLost: false });
    find('#wall').dataset.scene = scene;
    const { kicker, title, clock, rule } = captionsOf(party);
    setText(find('#wall-kicker'), kicker);
    setText(find('#wall-title'), title);
    setText(find('#wall-clock small'), clock);
    setText(find('#wall-rule'), rule);
    find('#wall-clock').hidden = !clock;
    find('#wall-countdown').hidden = scene !== 'countdown';
    if (scene === 'countdown') {
      find('#wall-countdown img').setAttribute('src', artOf(round));
      setText(find('#wall-countdown p'), ruleOf(round));
    }
    this.showBesideTable(party, scene);
    const stages = scene === 'play' ? stagesToShow(round.bracket ?? []) : [];
    find('#wall-bracket').hidden = stages.length === 0;
    find('#wall-names').hidden = stages.length > 0;
    this.drawBracket(stages);
    this.drawTeams(scene === 'break' || scene === 'podium' ? party.teamStandings : []);
    this.names.show(rowsOf(party), rowWidthOf(party));
    this.tick();
  }

  /**
   * The leading games, the winner's replay, or a podium.
   * @param {Party} party
   * @param {Scene} scene
   */
  showBesideTable({ rounds: [round], standings }, scene) {
    const winner = scene === 'break' ? winningRun(round) : undefined;
    const best = scene === 'break' && !winner ? round.standings.filter(({ points }) => points) : [];
    this.drawPodium([(scene === 'podium' ? standings : best).slice(0, 3), scene === 'podium']);
    if (winner?.run) {
      this.boards.replay(
        round.game,
        winner.run.room,
        t('party.wall.replay', displayName(winner.player), resultOf(winner)),
      );
    } else if (scene === 'play' && round.format !== 'deal') {
      this.boards.watch(round.game, round.games, round.standings.length);
    } else this.boards.clear();
  }

  /** @param {string} why the wall may be out of date. Its clock stands still, as the round's does in an outage. */
  lose(why) {
    this.isLost = true;
    setText(find('#wall-rule'), why);
  }

  tick() {
    const round = this.party?.rounds[0];
    if (!round || this.isLost) return;
    const clock = find('#wall-clock strong');
    setText(clock, timeLeft(round));
    clock.classList.toggle('low', this.scene === 'play' && msUntil(round.until ?? 0) <= LOW_MS);
    const count = find('#wall-countdown strong');
    const seconds = this.scene === 'countdown' ? String(secondsToStart(round)) : '';
    if (seconds && seconds !== count.textContent) beep(Number(seconds));
    if (seconds !== count.textContent) count.replaceChildren(make('span', {}, seconds));
  }
}
