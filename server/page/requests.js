// Asking the server. Every failure becomes an Error with the server's own message.

// Without the credentials that the page's address may hold, which fetch refuses.
export const urlOf = (path) => new URL(path, location.origin + location.pathname);

export async function request(path, options = {}) {
  const response = await fetch(urlOf(path), options).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new Error(body.errors?.[0]?.message ?? body.error ?? `The server answered ${response.status}.`);
}

export const post = (path, body, signal) =>
  request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal });

export const ask = async (operation, body, signal) => (await post(`api/${operation}`, body, signal)).json();

// Asked once, and again only after a failure.
let schemaAsked;
export const schema = () =>
  (schemaAsked ??= ask("schema", {}).catch((failure) => {
    schemaAsked = null;
    throw failure;
  }));

export const sourcesByName = async (signal) =>
  new Map((await ask("sources", {}, signal)).sources.map((source) => [source.name, source]));
