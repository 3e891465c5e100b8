"""The installed page, its service worker and the switch. No real push service is reached."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.friends import open_menu, start_racing
from tests.browser.visitor import serious_faults
from tests.server.hosting import eventually
from tests.server.mock_service import Subscriber, mock_service

# Stands in for the browser's link to its maker's service.
PUSH_MANAGER = """subscription => {
  const held = () => localStorage.subscribed ? {
    endpoint: subscription.endpoint,
    toJSON: () => subscription,
    unsubscribe: async () => delete localStorage.subscribed,
  } : null;
  Object.assign(PushManager.prototype, {
    permissionState: async () => "granted",
    getSubscription: async () => held(),
    subscribe: async () => {
      if (window.serviceIsOff) throw new DOMException("Registration failed", "AbortError");
      localStorage.subscribed = true;
      return held();
    },
  });
}"""
# A headless browser shows no notification, whatever it is granted, so each scope gets a tray.
TRAY = """() => {
  const tray = (self.tray = new Map());
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Object.assign(ServiceWorkerRegistration.prototype, {
    showNotification: async (title, options) => void tray.set(options.tag, { title, ...options }),
    getNotifications: async ({ tag }) =>
      tray.has(tag) ? [{ ...tray.get(tag), close: () => tray.delete(tag) }] : [],
  });
}"""
SHOWN = "[...tray.values()].map(({ title, body, tag, renotify }) => [title, body, tag, renotify])"
# Returns what a click on a notice does, with a tab open at `url`.
CLICK = """([tag, url]) => new Promise(resolve => {
  clients.matchAll = async () => [{ url, focus: async () => resolve("focus") }];
  clients.openWindow = async opened => resolve(opened);
  const click = { notification: { tag, close() {} }, waitUntil() {} };
  dispatchEvent(Object.assign(new Event("notificationclick"), click));
})"""


@pytest.fixture
def subscriber(visitor):
    """The visitor's subscription, at a service on loopback."""
    with mock_service("Google") as service:
        subscriber = Subscriber(service)
        subscription = json.dumps({"endpoint": subscriber.endpoint, "keys": subscriber.keys})
        visitor.page.add_init_script(f"({PUSH_MANAGER})({subscription}); ({TRAY})()")
        visitor.page.context.grant_permissions(["notifications"])
        yield subscriber


def endpoints(server):
    return [endpoint for (endpoint,) in server.sql("SELECT endpoint FROM subscriptions")]


def deliver(page, server, notice):
    """Hand the worker a push, as the browser does once it has decrypted one."""
    devtools, found = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda it: found.extend(it["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and found)
    push = {"origin": server.url, "registrationId": found[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(notice)})


def switch_alone(page):
    """Return the switch on an empty page, which is far cheaper to load than a table."""
    page.goto("/healthz")
    page.evaluate("""async () => {
      const { notifySwitch } = await import("/notifications/switch.js");
      await (await import("/player/player.js")).loadPlayer();
      document.body.replaceChildren(notifySwitch());
    }""")
    return page.locator(".notify")


def check_installable(page):
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = {icon["src"]: icon["sizes"] for icon in json.loads(manifest["data"])["icons"]}
    icons[page.locator("link[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    size = """async src => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }"""
    assert {src: page.evaluate(size, src) for src in icons} == icons


def test_a_push_goes_from_the_switch_to_a_notice(visitor, server, subscriber):
    page = visitor.page
    link = start_racing(visitor).removeprefix("/")
    check_installable(page)
    menu = open_menu(visitor)
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    menu.get_by_label("Notify me").check()
    visitor.button("Send a test").click()
    expect(menu.get_by_role("status")).to_contain_text("Sent.")
    assert serious_faults(page) == []
    assert subscriber.titles == ["Notifications work"]

    # The tab's own notice is replaced by the push that follows it, without ringing again.
    show_turn = "async id => (await import('/notifications/tab-notices.js')).showTurn(id, 'Tab')"
    page.evaluate(show_turn, visitor.table)
    (worker,) = page.context.service_workers
    worker.evaluate(TRAY)
    worker.evaluate("([tag, notice]) => tray.set(tag, notice)", page.evaluate("[...tray][0]"))
    for title, rings in [("Your turn", False), ("6 hours left for your turn", True)]:
        deliver(page, server, {"title": title, "text": "With Lou.", "link": link})
        wanted = [[title, "With Lou.", link, rings]]
        eventually(lambda wanted=wanted: worker.evaluate(SHOWN) == wanted)
    assert worker.evaluate(CLICK, [link, page.url]) == "focus"
    assert worker.evaluate(CLICK, [link, server.address]) == page.url

    menu.get_by_label("Notify me").press("Escape")
    visitor.confirm.click()
    eventually(lambda: page.evaluate(SHOWN) == [])
    assert page.evaluate("caches.keys()") == []

    open_menu(visitor).get_by_label("Notify me").uncheck()
    eventually(lambda: page.evaluate("!localStorage.subscribed") and not endpoints(server))


def test_an_old_choice_turns_no_push_on_and_a_lapsed_one_is_renewed(visitor, server, subscriber):
    page = visitor.page
    page.add_init_script("localStorage['downhill.notify'] = 'true'")
    switch = switch_alone(page)
    expect(switch.get_by_label("Notify me")).to_be_checked()
    expect(switch.get_by_role("status")).to_have_text("Only while a tab is open.")
    assert endpoints(server) == []

    page.evaluate("window.serviceIsOff = true")
    visitor.button("Notify with it closed too").click()
    expect(switch.get_by_role("status")).to_contain_text("push service is off")
    page.evaluate("window.serviceIsOff = false")
    visitor.button("Notify with it closed too").click()
    expect(switch.get_by_role("status")).to_have_text("Even with the tab closed.")

    server.sql("DELETE FROM subscriptions")
    switch_alone(page)
    eventually(lambda: page.evaluate("true") and endpoints(server) == [subscriber.endpoint])

    # Whoever signs in next has asked for nothing.
    page.context.clear_cookies()
    page.evaluate("async () => (await import('/player/player.js')).loadPlayer()")
    eventually(lambda: page.evaluate("!localStorage.subscribed"))


def test_a_browser_without_notifications_is_told_what_it_needs(phone):
    page = phone.page
    page.add_init_script("""delete window.Notification;
      Object.defineProperty(navigator, "userAgent", { value: "iPhone" });
      Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });""")
    expect(switch_alone(page)).to_contain_text("Add to Home Screen")
    page.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    expect(switch_alone(page)).to_contain_text("https")
