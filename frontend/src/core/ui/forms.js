import { codeOf, HttpProblem } from '../net/http.js';
import { errorText, t } from './texts.js';
import { toast } from './toast.js';

/**
 * Sends a form by script, one submission at a time. A failure shows in its `.error`, or else as a toast.
 * @param {HTMLFormElement} form
 * @param {(fields: Record<string, string>) => Promise<unknown>} send
 */
export function onSubmit(form, send) {
  const error = form.querySelector('.error');
  const button = form.querySelector('[type=submit]');
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (button?.classList.contains('busy')) return;
    button?.classList.add('busy');
    if (error) error.textContent = '';
    /** @type {Record<string, string>} */
    const fields = {};
    new FormData(form).forEach((value, name) => {
      fields[name] = String(value);
    });
    try {
      await send(fields);
    } catch (problem) {
      if (error) error.textContent = problemText(problem);
      else toastProblem(problem);
    } finally {
      button?.classList.remove('busy');
    }
  });
}

/**
 * The site's general texts for these two codes speak of games.
 * @param {unknown} problem
 */
export function problemText(problem) {
  const code = codeOf(problem);
  const [cause, most] = problem instanceof HttpProblem ? (problem.problem.arguments ?? []) : [];
  if (cause === 'list-full') return t('fault.list-full', most);
  return errorText({ 'rate-limited': 'too-many-tries', 'not-found': 'gone' }[code] ?? code);
}

/** @param {unknown} problem */
export const toastProblem = (problem) => toast(problemText(problem));
