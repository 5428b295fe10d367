export { furnish } from '../../marks/lobby.js';
