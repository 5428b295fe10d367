import { artOf, ruleOf } from '../../../core/party/words.js';
import { make } from '../../../core/ui/dom.js';
import { onSubmit } from '../../../core/ui/forms.js';
import { picker } from '../../../core/ui/picker.js';
import { popup } from '../../../core/ui/popup.js';
import { clockName, t } from '../../../core/ui/texts.js';
import { ask, loadOffers } from './requests.js';

/** @import { Plan, Summary } from '../../../core/party/state.js' */
/** @import { Offer } from './requests.js' */

const MINUTES = [1, 2, 3, 5, 10, 20];
const USUAL_MINUTES = 3;

/**
 * Asks the host for a game, a format and their terms, and starts the round.
 * @param {Summary} party
 */
export async function chooseRound(party) {
  const { games } = await loadOffers();
  if (games.length === 0 || document.querySelector('.round-form')) return;
  /** @type {Plan} */
  const plan = { game: '', format: 'deal', options: {}, seconds: USUAL_MINUTES * 60 };
  const terms = make('div', { className: 'stack' });
  const rule = make('p');
  const minutes = labelled(
    t('terms.minutes'),
    MINUTES.map((value) => ({ value, label: String(value) })),
    USUAL_MINUTES,
    (value) => Object.assign(plan, { seconds: value * 60 }),
  );

  /** @param {Plan['format']} format */
  function setFormat(format) {
    plan.format = format;
    rule.textContent = ruleOf(plan);
    minutes.hidden = format === 'knockout';
  }

  /** @param {Offer} offer */
  function setGame({ game, formats, choices, clocks }) {
    const options = [
      ...choices.map(({ label, options: value }) => ({ label, value })),
      ...clocks.map((clock) => ({ label: clockName(clock), value: { clock } })),
    ];
    Object.assign(plan, { game, options: options[0]?.value ?? {} });
    setFormat(formats[0]);
    const formatChoices = formats.map((value) => ({ value, label: t(`party.format.${value}`) }));
    const optionsLabel = t(clocks.length > 0 ? 'clock.label' : 'party.size');
    terms.replaceChildren(
      labelled(t('party.format'), formatChoices, plan.format, setFormat),
      labelled(optionsLabel, options, plan.options, (value) => Object.assign(plan, { options: value })),
    );
  }

  const form = make(
    'form',
    { className: 'stack round-form' },
    gameChoices(games, setGame),
    terms,
    minutes,
    rule,
    make('p', { className: 'error' }),
    make('button', { className: 'button primary', type: 'submit' }, t('party.start-round')),
  );
  setGame(games[0]);
  const { close } = popup(t('party.choose'), form);
  onSubmit(form, () => ask(party, 'POST', '/rounds', plan).then(close));
}

/**
 * Hidden where there is no choice.
 * @template T
 * @param {string} label
 * @param {{ value: T, label: string }[]} choices
 * @param {T} chosen
 * @param {(value: T) => void} changed
 */
export const labelled = (label, choices, chosen, changed) =>
  make(
    'div',
    { className: 'labelled', hidden: choices.length < 2 },
    make('span', {}, label),
    picker(label, choices, chosen, changed),
  );

/**
 * @param {Offer[]} offers
 * @param {(offer: Offer) => void} changed
 */
function gameChoices(offers, changed) {
  const cards = offers.map((offer, index) =>
    make(
      'label',
      {},
      make('input', { type: 'radio', name: 'game', checked: index === 0, onchange: () => changed(offer) }),
      make('img', { src: artOf(offer), alt: '' }),
      make('span', {}, t(`${offer.game}.name`)),
    ),
  );
  const group = make('div', { className: 'game-choices' }, ...cards);
  group.setAttribute('role', 'radiogroup');
  group.setAttribute('aria-label', t('challenge.game'));
  return group;
}
