// How a game ended, and what to do next.
import { post, withQuery } from "../api/request.js";
import { go } from "../router.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ENDINGS, namesOf } from "../ui/words.js";

export function verdict({ result: { winners }, seats, you }) {
  if (winners.includes(you?.seat)) return winners.length > 1 ? "You share the win!" : "You win!";
  const names = namesOf(
    winners.map((seat) => seats[seat]),
    " and ",
  );
  return [names, winners.length > 1 ? " share the win" : " wins"];
}

export function resultPanel(game, code) {
  const rematch = async () => go(`/games/${(await post(`/games/${game.id}/rematch`)).id}`);
  const canWatchRematch = !game.you && game.rematch !== null && game.visibility === "public";
  return [
    h("p.muted", ENDINGS[game.result.reason]),
    h(
      "div.row",
      game.you && button(game.rematch ? "Join the rematch" : "Rematch", rematch, { class: "primary" }),
      canWatchRematch && h("a.button", { href: `#/games/${game.rematch}` }, "Watch the rematch"),
      h("a.button", { href: withQuery(`#/replay/${game.id}`, { code }) }, "Watch the replay"),
    ),
  ];
}
