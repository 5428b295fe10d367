import { startHeader } from '../../core/ui/header.js';
import { startCompany } from './online.js';

startHeader();
startCompany();
