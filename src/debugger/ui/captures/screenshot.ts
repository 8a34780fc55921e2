// A screenshot of the reader's own IDE, as a capture.
import { notify } from "../../../ui/notice.js";
import { offerToKeep } from "./capture-dialog.js";

/** A report needs no more, and a larger picture would slow the page and swell every backup. */
const LONGEST_SIDE = 1600;
const MAX_PNG_CHARACTERS = 250_000;

/** From now on, a picture that is pasted anywhere in the page is offered as a capture. */
export function acceptPastedScreenshots(): void {
  addEventListener("paste", onPaste, { capture: true });
}

/** Asks for a picture file, and offers it as a capture. */
export function chooseScreenshot(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: "image/*" });
  input.onchange = () => input.files?.[0] && offerScreenshot(input.files[0]);
  input.click();
}

/** Offers a picture file as a capture. */
export async function offerScreenshot(file: File): Promise<void> {
  const image = await createImageBitmap(file).catch(() => undefined);
  if (!image) return notify(`${file.name} cannot be read as a picture. Use PNG or JPEG.`);
  if (await offerToKeep(svgOf(image), document.querySelector("main") ?? document.body))
    notify("The screenshot is kept with your captures.", { briefly: true });
}

function onPaste(event: ClipboardEvent): void {
  const { files = [], types = [] } = event.clipboardData ?? {};
  const picture = [...files].find(({ type }) => type.startsWith("image/"));
  // A word processor puts a picture of its text beside the text itself.
  const isTyping = (event.target as Element).closest?.("input, textarea, [contenteditable=true]");
  if (!picture || (isTyping && types.some((type) => type === "text/plain"))) return;
  event.preventDefault();
  event.stopPropagation();
  void offerScreenshot(picture);
}

/** Every capture is an SVG file, so this one wraps its pixels in one. */
function svgOf(image: ImageBitmap): string {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  const png = canvas.toDataURL();
  const data = png.length <= MAX_PNG_CHARACTERS ? png : canvas.toDataURL("image/jpeg", 0.8);
  const size = `width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="${data}"/></svg>`;
}
