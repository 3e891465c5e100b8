// boardgame.io with its file store, and a game of about 3 KB that has next to no rules.
// node serve.cjs FOLDER

const { FlatFile, Server } = require("boardgame.io/server");

const SEATS = 4;
const SQUARES = 60;
const list = (length, make) => Array.from({ length }, (_, index) => make(index));

const laps = {
  name: "laps",
  minPlayers: SEATS,
  maxPlayers: SEATS,
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  setup: () => ({
    squares: list(SQUARES, (index) => ({ index, ground: "dirt", last: 0, wear: 0 })),
    riders: list(SEATS, (seat) => ({ name: `Rider ${seat}`, at: 0, hand: list(7, Number) })),
  }),
  moves: {
    ride({ G, playerID }, distance) {
      const rider = G.riders[playerID];
      rider.at = (rider.at + distance) % SQUARES;
      G.squares[rider.at].last = Number(playerID);
      G.squares[rider.at].wear += 1;
    },
  },
};

const server = Server({ games: [laps], origins: [], db: new FlatFile({ dir: process.argv[2] }) });
// It has no option for a host, and would otherwise listen on every interface.
const { listen } = server.app;
server.app.listen = (port, ready) => listen.call(server.app, port, "127.0.0.1", ready);
server.run(0).then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
