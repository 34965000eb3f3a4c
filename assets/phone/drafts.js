// What has been entered but not yet taken by the game, by the `draft` name of its offer.

const PREFIX = "draft:";
const UNSENT_MS = 60 * 60 * 1000;
const remembered = new Map(); // all there is, where storage is blocked or full

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const draftOf = (name) => remembered.get(name) ?? withStorage((storage) => JSON.parse(storage[PREFIX + name]));

export function keepDraft(name, draft) {
  remembered.set(name, draft);
  withStorage((storage) => storage.setItem(PREFIX + name, JSON.stringify(draft)));
}

/** For a form opened afresh: its dials start from how things now stand, and its words are kept. */
export function keepOnlyWords(name) {
  const values = Object.entries(draftOf(name)?.values ?? {}).filter(([, value]) => typeof value === "string");
  if (draftOf(name)) keepDraft(name, { values: Object.fromEntries(values) });
}

export function hasUnsentWords(name) {
  const { values = {}, sentAs, typedAt } = draftOf(name) ?? {};
  return !sentAs && Date.now() - typedAt < UNSENT_MS && Object.values(values).some((value) => value.trim?.());
}

/**
 * Drafts hold secrets, so each goes once it is answered or no longer asked.
 * A player's unsent words stay a while, since an undo may ask for them again.
 */
export function dropSpentDrafts({ say, offers, answered = null }) {
  const isWanted = (name) => offers.some(({ draft }) => draft === name) || (say === "hand" && hasUnsentWords(name));
  const keys = withStorage(Object.keys) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const spent = [...new Set([...stored, ...remembered.keys()])].filter(
    (name) => draftOf(name)?.sentAs === answered || !isWanted(name));
  for (const name of spent) {
    remembered.delete(name);
    withStorage((storage) => storage.removeItem(PREFIX + name));
  }
  return spent;
}
