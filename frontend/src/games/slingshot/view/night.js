const darkScheme = matchMedia('(prefers-color-scheme: dark)');

/** The dark theme plays at night. */
export function isNight() {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === 'dark' : darkScheme.matches;
}

/** @param {() => void} changed */
export function followTheme(changed) {
  darkScheme.addEventListener('change', changed);
  new MutationObserver(changed).observe(document.documentElement, { attributeFilter: ['data-theme'] });
}
