export { furnish } from '../../core/ui/rules-card.js';
