export { connectDxp, listenDxp } from './dxp/network.js';
export type {
  DxpConnection,
  DxpEvent,
  DxpGame,
  DxpGameOptions,
  DxpListener,
  DxpOptions,
  DxpProposal,
  DxpRequest,
} from './dxp/types.js';
export { type HubEngine, type HubOptions, startHubEngine } from './hub/client.js';
export type { Program } from './hub/process.js';
export { type HubServerOptions, serveHub } from './hub/server.js';
export type { HubParameter } from './hub/session.js';
