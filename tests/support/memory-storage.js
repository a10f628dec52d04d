/** As much of `localStorage` as the site uses. As in a browser, its own keys are those of its items. */
export function memoryStorage(items = {}) {
  const storage = Object.create({
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key, value) => void (storage[key] = value),
    removeItem: (key) => void delete storage[key],
  });
  return Object.assign(storage, items);
}
