// What has been entered but not yet taken by the game, by the `draft` name of its offer.

const PREFIX = "draft:";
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

/** Drafts hold secrets, so each goes once it is answered or no longer asked. */
export function dropSpentDrafts({ offers, answered = null }) {
  const keys = withStorage(Object.keys) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const spent = [...new Set([...stored, ...remembered.keys()])].filter(
    (name) => draftOf(name)?.sentAs === answered || !offers.some(({ draft }) => draft === name));
  for (const name of spent) {
    remembered.delete(name);
    withStorage((storage) => storage.removeItem(PREFIX + name));
  }
  return spent;
}
