// <pdf-page pdf="ID" page="N"> draws a page of the PDF that was last handed to `showPdf`. PDF.js loads on first use.

const STYLE = "position: absolute; inset: 0 0 auto; margin: auto; max-width: 100%; max-height: 100%; outline: 1px solid #8d96a1";

let latest = null; // { id, opening }

export function showPdf(id, content) {
  latest?.opening.then((pdf) => pdf.destroy()).catch(() => {});
  latest = { id, opening: open(content) };
  for (const page of document.querySelectorAll("pdf-page")) page.paint();
}

async function open(data) {
  const pdfjs = await import("../pdfjs/pdf.min.mjs");
  pdfjs.GlobalWorkerOptions.workerSrc = new URL("../pdfjs/pdf.worker.min.mjs", import.meta.url).href;
  return pdfjs.getDocument({ data, isEvalSupported: false }).promise;
}

class PdfPage extends HTMLElement {
  static observedAttributes = ["pdf", "page"];

  constructor() {
    super();
    this.attachShadow({ mode: "open" });
    this.sizing = new ResizeObserver(() => this.paint());
  }

  connectedCallback() {
    this.sizing.observe(this);
  }

  disconnectedCallback() {
    this.sizing.disconnect();
  }

  attributeChangedCallback() {
    this.paint();
  }

  async paint() {
    if (!this.clientHeight || latest?.id !== this.getAttribute("pdf")) return;
    const canvas = (this.newest = document.createElement("canvas"));
    let shown = canvas;
    try {
      const page = await (await latest.opening).getPage(Number(this.getAttribute("page")));
      if (canvas !== this.newest) return;
      const { width, height } = page.getViewport({ scale: 1 });
      const scale = Math.min(this.clientWidth / width, this.clientHeight / height);
      const viewport = page.getViewport({ scale: scale * Math.max(2, devicePixelRatio) });
      Object.assign(canvas, { width: viewport.width, height: viewport.height });
      canvas.style.cssText = `${STYLE}; width: ${Math.floor(width * scale) - 2}px; top: 1px`;
      await page.render({ canvasContext: canvas.getContext("2d"), viewport }).promise;
    } catch {
      shown = "This browser cannot show the page. Save the PDF, and open it in a PDF viewer.";
    }
    if (canvas === this.newest) this.shadowRoot.replaceChildren(shown);
  }
}

customElements.define("pdf-page", PdfPage);
