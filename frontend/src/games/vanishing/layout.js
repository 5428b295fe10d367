import { squareLayout } from '../marks/layout.js';

export const SLAB = { x: 20, y: 14, side: 600 };
export const PANE = 170;
const PITCH = PANE + 16;

export const layout = squareLayout({ x: SLAB.x + SLAB.side / 2, y: SLAB.y + SLAB.side / 2 }, [-PITCH, 0, PITCH]);
