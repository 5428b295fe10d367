import { startHeader } from '../../core/ui/header.js';
import { startOnlineList } from './online.js';

startHeader();
startOnlineList();
