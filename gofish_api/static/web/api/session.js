// Who is playing on this device. It is kept in localStorage, so it outlives a reload and all tabs share it.
const KEY = "gofish.session";
const stored = () => JSON.parse(localStorage.getItem(KEY));

class Session extends EventTarget {
  get token() {
    return stored()?.token;
  }

  get player() {
    return stored()?.player;
  }

  remember({ token = this.token, player: { id, name, kind } }) {
    localStorage.setItem(KEY, JSON.stringify({ token, player: { id, name, kind } }));
    this.dispatchEvent(new Event("change"));
  }

  forget() {
    localStorage.removeItem(KEY);
    this.dispatchEvent(new Event("change"));
  }
}

export const session = new Session();
