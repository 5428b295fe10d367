// Measures Parlor's pages in Chromium: what they download, and what a frame costs. CHROMIUM names the browser.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import * as parlor from './adapters/parlor.mjs';
import { PAGES, SPECTACLES } from './harness/scenes.mjs';
import { Servers } from './harness/servers.mjs';
import { percentile, round, sum } from './harness/tasks.mjs';

const PORT = 18200;
const DEVTOOLS_PORT = 18201;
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

async function newPhone() {
  const context = await browser.newContext({
    baseURL: `http://127.0.0.1:${PORT}`,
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
    if (encodedDataLength > 0) fetched.push({ url: urls.get(requestId), bytes: encodedDataLength });
  });
  await devtools.send('Network.enable');
  await page.goto(path);
  await page.waitForSelector(playable, { state: 'attached' });
  await page.waitForLoadState('networkidle');
  return fetched;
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

async function weigh(game, scene) {
  const phone = await newPhone();
  const first = await download(phone, scene);
  const second = await download(phone, scene);
  await sleep(QUIET_MS);
  const stillFrames = await framesWithin(phone.page, QUIET_MS);
  await phone.page.context().close();
  return {
    firstVisitKB: round(sum(first.map(({ bytes }) => bytes)) / 1000),
    files: first.length,
    ofOtherGames: first.filter(({ url }) => url.includes('/games/') && !url.includes(`/games/${game}/`)).length,
    assetsOnSecondVisit: second.filter(({ url }) => url.includes('/assets/')).length,
    stillFramesASecond: round((stillFrames / QUIET_MS) * 1000),
    hiddenFrames: await framesWhileHidden(scene),
  };
}

async function watch({ path, playable, act }) {
  const { page, devtools } = await newPhone();
  await page.goto(path);
  await page.waitForSelector(playable, { state: 'attached' });
  await sleep(QUIET_MS);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate('takeFrames()');
  await act(page);
  const costs = await page.evaluate('takeFrames()');
  await page.context().close();
  return {
    frames: costs.length,
    p50Ms: round(percentile(costs, 0.5)),
    p95Ms: round(percentile(costs, 0.95)),
    longestMs: round(Math.max(...costs)),
  };
}

async function tabulate(scenes, measure) {
  const rows = {};
  for (const [name, scene] of Object.entries(scenes)) rows[name] = await measure(name, scene);
  console.table(rows);
}

const servers = new Servers(parlor, 'parlor', PORT);
await servers.start();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  args: ['--disable-gpu', `--remote-debugging-port=${DEVTOOLS_PORT}`],
});
await tabulate(PAGES, weigh);
await tabulate(SPECTACLES, (_, scene) => watch(scene));
await browser.close();
await servers.remove();
