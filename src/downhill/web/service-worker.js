/**
 * Shows pushes, and opens what they are about. It answers no request and caches nothing, so the
 * page is always the server's latest. It isn't a module, since older Firefox can't run one here.
 */

/** The page's types don't describe a worker's globals. @type {any} */
const worker = self;
/** @type {ServiceWorkerRegistration} */
const registration = worker.registration;

const UNREADABLE = { title: "Downhill", text: "There is news of your races.", link: "#/" };

/**
 * Handles an event, and keeps the worker alive until that is done.
 * @param {string} type
 * @param {(event: any) => Promise<unknown>} handle
 */
function on(type, handle) {
  self.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(handle(event)));
}

on("install", () => worker.skipWaiting());

// Every push must show something: Safari ends a subscription whose pushes don't.
on("push", async ({ data }) => {
  const { title, text, link } = noticeIn(data);
  const shown = await registration.getNotifications({ tag: link });
  await registration.showNotification(title, {
    body: text,
    tag: link,
    // An open tab may have said the same already, and once is enough to ring.
    renotify: !shown.some((each) => each.title === title && each.data?.fromTab),
    icon: "icons/icon-192.png",
    badge: "icons/badge-96.png",
  });
});

on("notificationclick", async ({ notification }) => {
  notification.close();
  const url = new URL(registration.scope);
  url.hash = notification.tag;
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  // Any other tab may be in the middle of another race.
  await (tabs.find((tab) => tab.url === url.href)?.focus() ?? worker.clients.openWindow(url.href));
});

on("pushsubscriptionchange", async ({ oldSubscription: old, newSubscription }) => {
  const renewed =
    newSubscription ?? (old && (await registration.pushManager.subscribe(old.options)));
  if (!renewed) return;
  const body = JSON.stringify({ endpoint: renewed.endpoint, ...renewed.toJSON().keys });
  await fetch("/_api/push", {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body,
  });
});

/** @param {{json: () => object} | null} data */
function noticeIn(data) {
  try {
    return { ...UNREADABLE, ...data?.json() };
  } catch {
    return UNREADABLE;
  }
}
