// Hash routes. A page is a function from its route's parameters to an element, or to nothing if it redirects.
import { h } from "./ui/dom.js";

const main = document.querySelector("main");
let routes;
let visit = new AbortController();

/** Aborts when the user leaves the page now showing, which ends its requests, streams and timers. */
export const pageSignal = () => visit.signal;

export const go = (path) => location.assign(`#${path}`);
export const redirect = (path) => location.replace(`#${path}`);

export function startRouter(table) {
  routes = Object.entries(table).map(([path, page]) => ({
    pattern: new RegExp(`^${path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`),
    page,
  }));
  addEventListener("hashchange", refresh);
  // A link to the page now showing changes no hash, and should still open that page afresh.
  addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && refresh());
  refresh();
}

export async function refresh() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const element = await currentPage(signal).catch(errorPage);
  if (signal.aborted || !element) return;
  main.replaceChildren(element);
  document.title = [main.querySelector("h1")?.textContent, "Go Fish"].filter(Boolean).join(" · ");
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function currentPage(signal) {
  const [path, query] = (location.hash.slice(1) || "/").split("?");
  const route = routes.find(({ pattern }) => pattern.test(path));
  if (!route) throw new Error("There is no page at this address.");
  const parameters = {
    ...Object.fromEntries(new URLSearchParams(query)),
    ...path.match(route.pattern).groups,
  };
  return route.page({ ...parameters, signal });
}

export function errorPage(error) {
  return h(
    "section.panel.narrow",
    h("h1", "Nothing on the line"),
    h("p", error.message),
    h("a.button", { href: "#/" }, "Back to the lobby"),
  );
}
