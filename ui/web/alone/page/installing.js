// Has the service worker keep a copy of the site, and notices when a new release is waiting.

const CHECK_MS = 60 * 60 * 1000;

/**
 * Resolves to "kept" once this release can start offline, "refused" if the browser will not keep it, and "incomplete"
 * if the site cannot be fetched whole. `progressed(share)` is called on a first visit.
 */
export async function install(progressed) {
  const workers = navigator.serviceWorker;
  if (!workers) return "refused";
  if (workers.controller) return "kept";
  try {
    const outcome = new Promise((resolve) => {
      workers.oncontrollerchange = () => resolve("kept");
      workers.onmessage = ({ data }) => (data.failed ? resolve(data.failed) : progressed(data.share));
    });
    const registration = await workers.register("service-worker.js");
    return registration.active ? "kept" : await outcome; // After a forced reload, it is active but not in control.
  } catch {
    return "refused";
  } finally {
    workers.onmessage = null;
  }
}

/** An app on a tablet is seldom closed, so it also looks for a new release when it comes back into view. */
export async function watchForUpdates(ready) {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) return;
  const look = () => registration.waiting && ready();
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();
  let checked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < CHECK_MS) return;
    checked = Date.now();
    registration.update().catch(() => {}); // With no network there is nothing to do.
  });
}
