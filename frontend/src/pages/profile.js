import { announceAchievements } from '../ui/achievements.js';
import { findAll } from '../ui/dom.js';
import { startHeader } from '../ui/header.js';
import { reportButton } from '../ui/report.js';

startHeader();
for (const slot of findAll('#report')) {
  slot.append(reportButton({ kind: 'player', id: slot.dataset.id ?? '', name: slot.dataset.name ?? '' }));
}
announceAchievements();
