import { squareLayout } from '../marks/layout.js';

export const TRAY = { x: 20, y: 12, side: 600 };
export const WELL = 168;

const PITCH = WELL + 16;

export const layout = squareLayout({ x: TRAY.x + TRAY.side / 2, y: TRAY.y + TRAY.side / 2 }, [-PITCH, 0, PITCH]);
