import { make } from '../../../../core/ui/dom.js';
import { t } from '../../../../core/ui/texts.js';
import { chooseCompanion, chosenCompanion } from '../../adventure/progress.js';
import { character } from '../../art/cast.js';
import { listed } from '../words.js';
import { aside } from './sheet.js';

/** @import { Companion, Overview } from '../../types.js' */

/**
 * The companions' faces, and what the chosen one does.
 * @param {Overview} overview
 */
export function companionChoice(overview) {
  const chosen = chosenCompanion(overview);
  const power = aside(t('match3.isle.joins', overview.companions[0].joinsAfterLevel));
  /** @param {Companion} companion */
  const describe = (companion) =>
    power.replaceChildren(make('strong', {}, t(`match3.cast.${companion}`)), t(`match3.power.${companion}`));
  if (chosen) describe(chosen);
  const faces = overview.companions.map(({ companion, unlocked, joinsAfterLevel }) => {
    const onchange = () => {
      chooseCompanion(overview, companion);
      describe(companion);
    };
    const radio = make('input', { type: 'radio', name: 'companion', value: companion, onchange });
    Object.assign(radio, { disabled: !unlocked, checked: companion === chosen });
    const about = unlocked ? t(`match3.power.${companion}`) : t('match3.isle.joins', joinsAfterLevel);
    radio.setAttribute('aria-label', listed(t(`match3.cast.${companion}`), about));
    const level = unlocked ? '' : make('b', {}, String(joinsAfterLevel));
    return make('label', { title: about }, radio, character(companion), level);
  });
  const group = make('div', { className: 'isle-companions' }, ...faces, power);
  group.setAttribute('role', 'radiogroup');
  group.setAttribute('aria-label', t('match3.isle.companions'));
  return group;
}
