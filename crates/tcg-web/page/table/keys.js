/**
 * Runs an action for its key, unless the key is meant for a field or for the browser.
 * @param {Record<string, (event: KeyboardEvent) => unknown>} actions
 * @param {AbortSignal} signal
 */
export function onKeys(actions, signal) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const action = actions[event.key.toLowerCase()];
    const isTyping = event.target instanceof Element && event.target.matches("select, textarea");
    if (!action || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event);
  };
  addEventListener("keydown", listener, { signal });
}
