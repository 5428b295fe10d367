export { mount } from '../../core/ui/rules-card.js';
