export { type RunningServer, startServer } from './server.ts';
export { type Settings, readSettings } from './settings.ts';
export { backUp } from './operating/backup.ts';
export { findPlayers, renamePlayer, setHidden } from './operating/moderation.ts';
export { restore } from './operating/restore.ts';
