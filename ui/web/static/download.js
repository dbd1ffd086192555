// Fetches a file from one of the host's download routes.

/** Saves it among the device's downloads, and returns a sentence on how that went. */
export async function download(address) {
  try {
    const response = await fetch(address);
    if (!response.ok) return await response.text();
    const saving = document.createElement("a");
    saving.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    saving.href = URL.createObjectURL(await response.blob());
    saving.click();
    setTimeout(() => URL.revokeObjectURL(saving.href), 60000);
    return `${saving.download} is among this device's downloads.`;
  } catch {
    return "The file could not be fetched, as there is no connection to the host.";
  }
}
