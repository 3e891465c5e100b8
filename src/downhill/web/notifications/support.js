/** What this browser can do about notifications, and what its owner can do if it can't. */

/** Browsers have notifications only for https and localhost. */
export function canNotify() {
  return Boolean(globalThis.isSecureContext) && "Notification" in globalThis;
}

export function canPush() {
  return canNotify() && "serviceWorker" in navigator && "PushManager" in globalThis;
}

export function isAllowed() {
  return canNotify() && Notification.permission === "granted";
}

/** Returns why there can be no notifications here, or null if there can. */
export function obstacle() {
  if (canNotify()) return null;
  if (!globalThis.isSecureContext) return "Notifications need an https address.";
  // An iPad calls itself a Mac.
  if (/iPhone|iPad|Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)
    return "For notifications, tap Share, then Add to Home Screen, and open Downhill from there.";
  return "This browser has no notifications.";
}
