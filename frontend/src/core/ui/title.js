const plain = document.title;
const shown = { turns: 0, news: '' };

/**
 * The tab's title leads with the count of turns that wait, and then with what has happened on this page.
 * @param {Partial<typeof shown>} change
 */
export function showInTitle(change) {
  const { turns, news } = Object.assign(shown, change);
  const title = `${turns > 0 ? `(${turns}) ` : ''}${news ? `${news} · ` : ''}${plain}`;
  if (document.title !== title) document.title = title;
}
