// A closed loop at the peer, over bare sockets so that its generator is as light as ours.
// node drive.cjs ADDRESS TABLES WARM_UP_SECONDS SECONDS

const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");

const SEATS = ["0", "1", "2", "3"];
const address = process.argv[2];
const [tables, warmUp, seconds] = process.argv.slice(3).map(Number);
let moves = 0;

const allHear = (sockets, event) =>
  Promise.all(sockets.map((socket) => new Promise((heard) => socket.once(event, heard))));

async function gather() {
  const made = await fetch(`${address}/games/laps/create`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ numPlayers: SEATS.length }),
  });
  const { matchID } = await made.json();
  const sockets = [];
  for (const seat of SEATS) {
    const socket = io(`${address}/laps`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", matchID, seat, undefined, SEATS.length);
    await allHear([socket], "sync");
    sockets.push(socket);
  }
  return { matchID, sockets };
}

async function play({ matchID, sockets }) {
  for (let state = 0; ; state++) {
    const playerID = SEATS[state % SEATS.length];
    const move = { type: "MAKE_MOVE", payload: { type: "ride", args: [1 + (state % 6)], playerID } };
    sockets[playerID].emit("update", move, state, matchID, playerID);
    await allHear(sockets, "update");
    moves += 1;
  }
}

async function main() {
  const parties = [];
  while (parties.length < tables) parties.push(await gather());
  for (const party of parties) play(party);
  await sleep(1000 * warmUp);
  const [before, start] = [moves, performance.now()];
  await sleep(1000 * seconds);
  console.log(JSON.stringify({ rate: (1000 * (moves - before)) / (performance.now() - start) }));
  process.exit(0);
}

main();
