// Starts the worker. Python takes longest, so an installed app starts it while the page's own code is still loading.

function describeDevice() {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const apple = /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  const installed = Boolean(navigator.standalone) || matchMedia("(display-mode: standalone)").matches;
  return { apple, installed, language: navigator.language };
}

/**
 * The worker, and the messages that it has sent until its `onmessage` is replaced.
 * `needsThePage` resolves once it has loaded Pyodide, or has stopped.
 */
export function launch(offline) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const unheard = [];
  const needsThePage = new Promise((resolve) => {
    worker.onmessage = (message) => {
      unheard.push(message);
      if (!message.data.loading) resolve();
    };
  });
  worker.onerror = () => worker.onmessage({ data: { stopped: "failed" } });
  worker.postMessage({ ...describeDevice(), offline });
  // WebKit keeps a page that was left, and with it the lock on the library.
  addEventListener("pagehide", () => worker.terminate());
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  return { worker, unheard, needsThePage };
}

export const launchedEarly = navigator.serviceWorker?.controller ? launch(true) : null;
