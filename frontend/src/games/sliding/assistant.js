import { cues } from '../../core/stage/cues.js';
import { t } from '../../core/ui/texts.js';
import { toast } from '../../core/ui/toast.js';
import { solverErrorText } from '../../features/slidingsolver/solver.js';
import { sparkle } from './audio.js';
import { Guide } from './guide.js';
import { Playback } from './playback.js';
import { blankOf } from './position.js';

/** @import { Sliding } from './game.js' */

/** Hints, and "solve it for me". */
export class Assistant {
  /** @param {Sliding} game */
  constructor(game) {
    this.game = game;
    this.guide = new Guide();
    this.playback = new Playback(
      (cell, isBack) => game.move(cell, { isUndo: isBack && game.run?.shown.undoCells.slice(-1)[0] === cell }),
      () => this.dismiss(),
    );
    /** @type {'hint' | 'solution' | null} what the solver is being asked for */
    this.awaited = null;
  }

  get isPlayingBack() {
    return !this.playback.element.hidden;
  }

  dismiss() {
    if (!this.isPlayingBack) return;
    this.playback.close();
    this.game.update();
  }

  /** @param {'hint' | 'solution'} help */
  async ask(help) {
    const { game } = this;
    const { run, board, host } = game;
    if (!run || !game.canMove() || this.awaited) return;
    this.dismiss();
    this.awaited = help;
    game.update();
    const position = run.shown;
    const isCurrent = () => game.run === run && game.canMove() && run.shown.tiles.join() === position.tiles.join();
    try {
      const way = await this.guide.wayFrom(position);
      // The run loses its rank only for help that it really gets, and before it gets it.
      if (!isCurrent() || (await host.room.play({ type: 'take-help', help })) || !isCurrent()) return;
      if (help === 'hint') {
        board.hint(way.cells[0]);
        sparkle();
        host.announce(t('sliding.hint.said', position.tiles[way.cells[0]]));
      } else {
        this.playback.open(blankOf(position), way);
        this.playback.play();
        this.playback.toggle.focus();
      }
    } catch (error) {
      cues.refused();
      toast(solverErrorText(error));
    } finally {
      this.awaited = null;
      game.update();
    }
  }
}
