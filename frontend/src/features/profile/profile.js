import { announceAchievements } from '../../core/ui/achievements.js';
import { find, findAll } from '../../core/ui/dom.js';
import { startHeader } from '../../core/ui/header.js';
import { reportButton } from '../../core/ui/report.js';
import { startRelation } from './relation.js';

startHeader();
for (const slot of findAll('#report')) {
  const player = { id: slot.dataset.id ?? '', name: slot.dataset.name ?? '' };
  slot.append(reportButton({ kind: 'player', ...player }));
  startRelation(find('#relation'), { ...player, bot: slot.dataset.bot === 'true' });
}
announceAchievements();
