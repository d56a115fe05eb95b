// Answers from the version that releases.js has chosen. It holds no list of files,
// so a restart of the browser cannot swap the version in the middle of a game.

const HOME = registration.scope;

async function answer(request) {
  const chosen = await caches.match(`${HOME}chosen`, { cacheName: `kingsburg ${HOME}` });
  const url = request.url.split(/[?#]/)[0];
  const name = url === HOME ? `${HOME}index.html` : url;
  return (chosen && (await caches.match(name, { cacheName: await chosen.text() }))) ?? fetch(request);
}

/** A font for names is fetched when a name first needs it, and then outlasts every version. */
async function font(request) {
  const fonts = await caches.open(`kingsburg-fonts ${HOME}`);
  const response = (await fonts.match(request.url)) ?? (await fetch(request));
  if (response.ok && !(await fonts.match(request.url))) await fonts.put(request.url, response.clone()).catch(console.warn);
  return response;
}

oninstall = () => skipWaiting();
onactivate = onmessage = (event) => event.waitUntil(clients.claim());
onfetch = (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(HOME) && !new URL(url).searchParams.has("fresh")) {
    event.respondWith((url.startsWith(`${HOME}fonts/names/`) ? font : answer)(event.request));
  }
};
