export { furnish } from '../../ui/rules-card.js';
