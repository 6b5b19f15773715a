// boardgame.io on the PostgreSQL that DATABASE_URL names, or else in memory.
const { PostgresStore } = require("bgio-postgres");
const { Origins, Server } = require("boardgame.io/server");
const game = require("./game");

const url = process.env.DATABASE_URL;
const db = url ? new PostgresStore(url, { logging: false, pool: { max: 10 } }) : undefined;

Server({ games: [game], db, origins: [Origins.LOCALHOST] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}/`));
