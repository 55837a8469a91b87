export { type Api, ApiError, type Fault, type ServerAddress, createApi } from './api.ts';
export { Connection, type ConnectionOptions, type ConnectionState } from './connection.ts';
export type { LiveGame } from './live-game.ts';
export type { LiveState } from './live-state.ts';
export type { KeyValueStorage } from './saved-game.ts';
export { reviveStoredReply } from './stored-replies.ts';
