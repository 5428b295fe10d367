import { startHeader } from '../../core/ui/header.js';

startHeader();
