// Only where the frontend is served from its folder: reloads the page when a file there has changed.

const EVERY_MS = 500;

let known = '';
setInterval(async () => {
  const response = await fetch('/assets/last-change').catch(() => null);
  const latest = response?.ok ? await response.text() : known;
  if (known && latest !== known) location.reload();
  known = latest;
}, EVERY_MS);

export {};
