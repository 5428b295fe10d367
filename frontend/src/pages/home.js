import { showDailyProgress } from '../daily/banner.js';
import { startCompany } from '../home/company.js';
import { startHeader } from '../ui/header.js';

startHeader();
startCompany();
// Also when the Back button restores the page.
window.addEventListener('pageshow', showDailyProgress);
