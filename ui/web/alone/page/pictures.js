// Reads pictures for Python, which has no Pillow here.

const LARGEST = { width: 1800, height: 900 };

/** A canvas with the picture upright, and no larger than a card can use. Rejects if it is no picture. */
async function drawn(content) {
  const picture = await createImageBitmap(new Blob([content]));
  const scale = Math.min(1, LARGEST.width / picture.width, LARGEST.height / picture.height);
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const context = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  return canvas;
}

export async function asPng(content) {
  const png = await (await drawn(content)).convertToBlob({ type: "image/png" });
  return new Uint8Array(await png.arrayBuffer());
}

/** Its width, its height and its RGBA pixels, as pillow_stand_in.py reads them. */
export async function asPixels(content) {
  const canvas = await drawn(content);
  const { width, height, data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint8Array(await new Blob([Uint32Array.of(width, height), data]).arrayBuffer());
}
