/** Toboggan, as the shell sees it. */

export { createBuilderParts } from "./builder.js";
export { createLobby } from "./lobby/lobby.js";
export { createRoomParts } from "./lobby/room.js";
export { createResults } from "./results.js";
export { createView } from "./view.js";
