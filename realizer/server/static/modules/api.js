// Requests to the server. A failure is a response with an `error`.

const DEBOUNCE_DELAY_MS = 120;

export async function postJson(path, body = {}) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`playground/${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    return await response.json();
  } catch {
    return { error: "The server does not respond." };
  }
}

// Returns a function that posts a body to `path` after a pause, and passes the response to `render`.
// Only the latest body is sent and rendered, and `panel` is busy until then. For a null body,
// `fallback` is rendered without a request.
export function createLiveRequest(path, panel, render) {
  let latestId = 0;
  let previousRequest;
  return async (body, fallback = {}) => {
    const id = ++latestId;
    panel.ariaBusy = true;
    if (body) {
      await new Promise((resolve) => setTimeout(resolve, DEBOUNCE_DELAY_MS));
      await previousRequest;
    }
    if (id !== latestId) return;
    const response = body ? await (previousRequest = postJson(path, body)) : fallback;
    if (id !== latestId) return;
    panel.ariaBusy = false;
    render(response);
  };
}
