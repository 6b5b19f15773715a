// Follows one game, and hands its updates to the waiting room or the table, one at a time.
import { follow } from "../api/follow.js";
import { get, withQuery } from "../api/request.js";
import { playingView } from "../live/playing.js";
import { waitingView } from "../live/waiting.js";
import { errorPage, redirect } from "../router.js";
import { fill, h } from "../ui/dom.js";

export async function gamePage({ id, code, signal }) {
  const page = h("div");
  const log = [];
  let kind;
  let view;
  let queue = Promise.resolve();
  let backlog = 0;

  async function show({ events, game }) {
    log.push(...events);
    const wanted = game.started_at ? playingView : waitingView;
    if (wanted !== kind) {
      kind = wanted;
      view = kind(game, { code, signal });
      events = [...log];
      fill(page, view.element);
    }
    // The further behind the game the table is, the faster it plays.
    await view.show({ events, game }, backlog ** 2);
  }

  function onUpdate(update) {
    backlog += 1;
    queue = queue
      .then(() => show(update))
      .catch(reportError)
      .finally(() => (backlog -= 1));
  }

  const soFar = await get(`/games/${id}/events`, { code });
  onUpdate(soFar);
  follow(soFar.game, { code, signal, onUpdate }).catch((error) => {
    if (!signal.aborted) fill(page, errorPage(error));
  });
  return page;
}

export async function invitePage({ code }) {
  const game = await get(`/invites/${code}`);
  redirect(withQuery(`/games/${game.id}`, { code: decodeURIComponent(code) }));
}
