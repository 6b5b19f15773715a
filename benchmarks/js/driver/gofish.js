// A table on this API. Each seat has a connection for its moves, and a stream.
const http = require("node:http");
const Connection = require("./connection");

module.exports = async function openTable(url, script, { seats, spectators }, hear) {
  const players = [];
  let game;
  for (let seat = 0; seat < seats; seat++) {
    const connection = new Connection(url);
    const { token } = await connection.call("/api/v1/auth/guest");
    connection.headers = `Authorization: Bearer ${token}\r\n`;
    players.push({ connection, headers: { authorization: `Bearer ${token}` } });
    game = game
      ? await connection.call(`/api/v1/games/${game.id}/join`, { code: game.code })
      : await connection.call("/api/v1/games", { max_players: seats, deck: script.deck, rules: script.rules });
  }
  const stream = `${url}/api/v1/games/${game.id}/stream?after=${game.seq}`;
  for (const { headers } of players) await listen(stream, headers, hear);
  for (let count = 0; count < spectators; count++) await listen(`${stream}&code=${game.code}`, {}, hear);

  return (number, [seat, target, rank]) =>
    players[seat].connection.post(`/api/v1/games/${game.id}/moves`, { target, rank, number });
};

function listen(url, headers, hear) {
  return new Promise((resolve) =>
    http.get(url, { headers, agent: false }, (response) => {
      if (response.statusCode !== 200) throw new Error(`a stream answered ${response.statusCode}`);
      let unread = "";
      response.on("data", (data) => {
        const messages = (unread + data.toString("latin1")).split("\n\n");
        unread = messages.pop();
        for (const message of messages.filter((each) => each.startsWith("id:"))) {
          const { game } = JSON.parse(message.slice(message.indexOf("{")));
          hear(game.moves, game.result?.scores);
        }
      });
      resolve();
    }),
  );
}
