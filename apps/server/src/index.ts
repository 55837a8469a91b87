export { type RunningServer, startServer } from './server.ts';
export { type Settings, readSettings } from './settings.ts';
