/**
 * Calls the server, and throws its message if it refuses.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {object} [body] A file is sent as it is.
 * @returns {Promise<Calls[Name]>}
 */
export async function call(name, body = {}) {
  const request = { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const reply = await fetch(`api/${name}`, request).catch(() => {
    throw new Error("The server does not answer. Is `serve` still running?");
  });
  const answer = await reply.json();
  if (!reply.ok) throw new Error(answer.error.replace(/^the/, "The"));
  return answer;
}

/**
 * @param {string} page
 * @param {Record<string, string | number>} query
 */
export function address(page, query) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return `#${page}?${new URLSearchParams(pairs)}`;
}
