// How a file leaves the page: by the share sheet where there is one, and else as a download.
// No browser tells a page where a file ended up, so nothing here says that it was saved.

import { freshTap } from "./fresh_tap.js";

/** Resolves to false if the player turned it down. */
export async function handOver(file) {
  if (navigator.canShare?.({ files: [file] })) {
    if (!(await freshTap(`${file.name} is ready`, "Share or save"))) return false;
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      if (error.name === "AbortError") return false;
      // Android shares only kinds of file that it knows, and says so only now.
    }
  }
  const saving = document.createElement("a");
  saving.download = file.name;
  saving.href = URL.createObjectURL(file);
  saving.click();
  setTimeout(() => URL.revokeObjectURL(saving.href), 60000);
  return true;
}

/** Fetches a file from one of the host's download routes, hands it over, and returns a sentence on how that went. */
export async function download(address) {
  let file;
  try {
    const response = await fetch(address);
    if (!response.ok) return await response.text();
    const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    const content = await response.blob();
    file = new File([content], name, { type: content.type });
  } catch {
    return "The file could not be fetched, as there is no connection to the host.";
  }
  if (await handOver(file)) return `${file.name} was passed to this device. Check that it is among your files.`;
  return `${file.name} was not saved or sent.`;
}
