// Release 0.1.0 kept the session's token in localStorage. It is read, and never written.

const KEY = "spades.token";

export function legacyToken(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function removeLegacyToken() {
  try {
    localStorage.removeItem(KEY);
  } catch {
    // Where storage is blocked, there is none.
  }
}
