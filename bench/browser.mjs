// Measures Parlor's pages in Chromium: what they download, how soon they can be played, and what a frame costs.
//   node browser.mjs [weight] [start] [frames] [profile] [--runs 5] [--port 18200]
// CHROMIUM names the browser.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import * as parlor from './adapters/parlor.mjs';
import { listenFromAfar } from './harness/distance.mjs';
import { OTHER_PAGES, PAGES, SPECTACLES } from './harness/scenes.mjs';
import { Servers } from './harness/servers.mjs';
import { percentile, round, sum } from './harness/tasks.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '5' }, port: { type: 'string', default: '18200' } },
});
const RUNS = Number(values.runs);
const PORT = Number(values.port);
const DEVTOOLS_PORT = PORT + 1;
const FAR_PORT = PORT + 2;
const ROUND_TRIP_MS = 150;
const SLOWDOWN = 4;
const QUIET_MS = 3000;

/** Runs in the page. What a socket's message takes counts towards the next frame. */
function timeFrames() {
  const frames = new Map();
  let owed = 0;
  const timed = (work) => {
    const began = performance.now();
    work();
    return performance.now() - began;
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      frames.set(now, (frames.get(now) ?? 0) + owed + timed(() => callback(now)));
      owed = 0;
    });
  window.WebSocket = class extends WebSocket {
    set onmessage(listener) {
      super.onmessage = listener && ((event) => (owed += timed(() => listener(event))));
    }
  };
  window.takeFrames = () => {
    const costs = [...frames.values()];
    frames.clear();
    return costs;
  };
}

/** Runs in the page. */
function notePlayable(selector) {
  window.playableAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

const median = (numbers) => percentile(numbers, 0.5);

async function newPhone(port = PORT) {
  const context = await browser.newContext({
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    serviceWorkers: 'block',
  });
  await context.addInitScript(timeFrames);
  const page = await context.newPage();
  return { page, devtools: await context.newCDPSession(page) };
}

/** All that came over the network until the page had gone quiet, headers included. */
async function download({ page, devtools }, { path, playable }) {
  const urls = new Map();
  const fetched = [];
  devtools.removeAllListeners();
  devtools.on('Network.requestWillBeSent', ({ requestId, request }) => urls.set(requestId, request.url));
  devtools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    if (encodedDataLength > 0) fetched.push({ requestId, url: urls.get(requestId), bytes: encodedDataLength });
  });
  await devtools.send('Network.enable');
  await page.goto(path);
  await page.waitForSelector(playable, { state: 'attached' });
  await page.waitForLoadState('networkidle');
  return fetched;
}

/** The folders of `games` that the files came from, or the modules that are joined in them. */
async function gameFoldersOf({ devtools }, fetched) {
  const names = await Promise.all(
    fetched.map(async ({ requestId, url }) =>
      url.includes('/joined/') ? (await devtools.send('Network.getResponseBody', { requestId })).body : url,
    ),
  );
  return new Set(
    Array.from(names.join('\n').matchAll(/(?:^'|\/assets\/\w+\/)games\/(\w+)\//gm), ([, folder]) => folder),
  );
}

async function framesWithin(page, ms) {
  await page.evaluate('takeFrames()');
  await sleep(ms);
  return (await page.evaluate('takeFrames()')).length;
}

/** Playwright keeps the pages that it launches visible, but not those of a browser that it only connects to. */
async function framesWhileHidden({ path, playable }) {
  const plain = await chromium.connectOverCDP(`http://127.0.0.1:${DEVTOOLS_PORT}`, { noDefaults: true });
  const [context] = plain.contexts();
  const page = await context.newPage();
  await page.addInitScript(timeFrames);
  await page.goto(`http://127.0.0.1:${PORT}${path}`);
  await page.waitForSelector(playable, { state: 'attached' });
  const cover = await context.newPage();
  await page.waitForFunction('document.hidden', null, { polling: 100 });
  const frames = await framesWithin(page, QUIET_MS);
  await Promise.all([page.close(), cover.close()]);
  await plain.close();
  return frames;
}

async function weigh(scene) {
  const phone = await newPhone();
  const first = await download(phone, scene);
  const folders = await gameFoldersOf(phone, first);
  const second = await download(phone, scene);
  await sleep(QUIET_MS);
  const stillFrames = await framesWithin(phone.page, QUIET_MS);
  await phone.page.context().close();
  return {
    firstVisitKB: round(sum(first.map(({ bytes }) => bytes)) / 1000),
    files: first.length,
    ofOtherGames: [...folders].filter((folder) => !scene.folders.includes(folder)).length,
    assetsOnSecondVisit: second.filter(({ url }) => url.includes('/assets/')).length,
    stillFramesASecond: round((stillFrames / QUIET_MS) * 1000),
    hiddenFrames: await framesWhileHidden(scene),
  };
}

/** From asking for the page until the board takes a move. The first run only warms the server. */
async function timeStart({ path, playable }) {
  const visits = [];
  for (let run = 0; run <= RUNS; run++) {
    const { page } = await newPhone(FAR_PORT);
    await page.addInitScript(notePlayable, playable);
    await page.goto(path, { waitUntil: 'commit' });
    const ms = await page.evaluate('playableAt');
    const pageMs = await page.evaluate("performance.getEntriesByType('navigation')[0].responseEnd");
    await page.context().close();
    if (run > 0) visits.push({ ms, pageMs });
  }
  return {
    pageMs: round(median(visits.map(({ pageMs }) => pageMs)), 0),
    firstMoveMs: round(median(visits.map(({ ms }) => ms)), 0),
    slowestMs: round(Math.max(...visits.map(({ ms }) => ms)), 0),
  };
}

/** A scene that is ready to be played on a slow phone. */
async function openSlowly({ path, playable }) {
  const phone = await newPhone();
  await phone.page.goto(path);
  await phone.page.waitForSelector(playable, { state: 'attached' });
  await sleep(QUIET_MS);
  await phone.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return phone;
}

async function timeScene(scene) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const { page } = await openSlowly(scene);
    await page.evaluate('takeFrames()');
    await scene.act(page);
    runs.push(await page.evaluate('takeFrames()'));
    await page.context().close();
  }
  const p95s = runs.map((costs) => round(percentile(costs, 0.95)));
  return {
    frames: median(runs.map((costs) => costs.length)),
    p50Ms: round(median(runs.map(median))),
    p95Ms: median(p95s),
    p95OfRuns: `${Math.min(...p95s)} to ${Math.max(...p95s)}`,
    longestMs: round(median(runs.map((costs) => Math.max(...costs)))),
  };
}

/** The functions with the most time of their own, in frames or not. `(program)` is the browser: layout and drawing. */
async function profile(scene) {
  const { page, devtools } = await openSlowly(scene);
  await devtools.send('Profiler.enable');
  await devtools.send('Profiler.start');
  await scene.act(page);
  const { nodes, samples, timeDeltas } = (await devtools.send('Profiler.stop')).profile;
  await page.context().close();
  const names = new Map(nodes.map(({ id, callFrame }) => [id, callFrame.functionName || '(anonymous)']));
  const ms = {};
  for (const [index, id] of samples.entries()) ms[names.get(id)] = (ms[names.get(id)] ?? 0) + timeDeltas[index] / 1000;
  const costliest = Object.entries(ms).sort(([, a], [, b]) => b - a);
  return Object.fromEntries(costliest.slice(0, 12).map(([name, total]) => [name, round(total, 0)]));
}

async function measure(scenes, one) {
  const rows = {};
  for (const [name, scene] of Object.entries(scenes)) rows[name] = await one(scene);
  return rows;
}

const PARTS = {
  weight: async () => console.table(await measure({ ...PAGES, ...OTHER_PAGES }, weigh)),
  start: async () => console.table(await measure({ ...PAGES, ...OTHER_PAGES }, timeStart)),
  frames: async () => console.table(await measure(SPECTACLES, timeScene)),
  profile: async () => console.log(await measure(SPECTACLES, profile)),
};

const servers = new Servers(parlor, 'parlor', PORT);
await servers.start();
const proxy = await listenFromAfar(FAR_PORT, PORT, ROUND_TRIP_MS);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  args: ['--disable-gpu', `--remote-debugging-port=${DEVTOOLS_PORT}`],
});
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[part]();
await browser.close();
proxy.close();
await servers.remove();
