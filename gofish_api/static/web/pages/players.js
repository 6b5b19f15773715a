// A player's own history, anyone's profile, and the leaderboard.
import { get } from "../api/request.js";
import { session } from "../api/session.js";
import { redirect } from "../router.js";
import { h } from "../ui/dom.js";
import { gameRow, paged } from "../ui/lists.js";
import { nameOf } from "../ui/words.js";

async function gameList(path, playerId, whenEmpty) {
  const list = h("ul");
  return [list, await paged(path, list, (game) => gameRow(game, playerId), whenEmpty)];
}

export async function historyPage() {
  if (!session.token) return redirect("/sign-in");
  return h(
    "section.panel.narrow.roomy",
    h("h1", "Your games"),
    await gameList("/me/games", session.player.id, "You have not played yet."),
  );
}

export async function profilePage({ id }) {
  const [player, games] = await Promise.all([
    get(`/players/${id}`),
    gameList(`/players/${id}/games`, id, "None yet."),
  ]);
  const { stats } = player;
  const figures = {
    Games: stats.games,
    Wins: stats.wins,
    Books: stats.books,
    Rating: stats.rating === null ? "None" : Math.round(stats.rating),
  };
  return h(
    "section.panel.narrow.roomy",
    h("div.row", h("h1", nameOf(player)), h("span.tag", player.kind)),
    h(
      "dl.figures",
      Object.entries(figures).map(([label, value]) => h("div", h("dt", label), h("dd", value))),
    ),
    h("h2", "Public games"),
    games,
  );
}

export async function leaderboardPage() {
  const rows = h("tbody");
  const row = ({ position, player, rating, games }) =>
    h(
      "tr",
      { "aria-current": player.id === session.player?.id && "true" },
      h("td", position),
      h("th", { scope: "row" }, h("a", { href: `#/players/${player.id}` }, nameOf(player))),
      h("td", Math.round(rating)),
      h("td", games),
    );
  const more = await paged(
    "/leaderboard",
    rows,
    row,
    "Nobody has a rating yet. Members earn one in a rated game.",
  );
  const headings = ["Place", "Player", "Rating", "Games"].map((text) => h("th", { scope: "col" }, text));
  return h(
    "section.panel.narrow.roomy",
    h("h1", "Leaderboard"),
    rows.children.length > 0 && h("table.leaderboard", h("thead", h("tr", headings)), rows),
    more,
  );
}
