import { announceAchievements } from '../../core/ui/achievements.js';
import { findAll } from '../../core/ui/dom.js';
import { startHeader } from '../../core/ui/header.js';
import { reportButton } from '../../core/ui/report.js';

startHeader();
for (const slot of findAll('#report')) {
  slot.append(reportButton({ kind: 'player', id: slot.dataset.id ?? '', name: slot.dataset.name ?? '' }));
}
announceAchievements();
