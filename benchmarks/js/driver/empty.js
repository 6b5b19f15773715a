// No table: each ask is posted to the empty view, and its answer counts as everyone hearing it.
const Connection = require("./connection");

module.exports = async function openTable(url, script, { seats }, hear) {
  const connection = new Connection(url);
  await connection.post("/api/v1/empty", {});

  return async (number, [, target, rank]) => {
    await connection.post("/api/v1/empty", { target, rank, number });
    for (let seat = 0; seat < seats; seat++) hear(number, script.scores);
  };
};
