// A fake camera that films real pictures: what another page shows is photographed into a video
// file, which Chromium reads anew each time that the camera starts.
import { writeFile } from "node:fs/promises";

const WIDTH = 1280;
const HEIGHT = 720;

/** A hand never holds still, so the camera sees each code at these angles, in radians. */
const TILTS = [0.1, 0.04, -0.07];

/**
 * Chromium's switches for a camera that plays `film` in a loop.
 * @param {string} film
 */
export const cameraSwitches = (film) => [
  "--use-fake-device-for-media-stream",
  "--use-fake-ui-for-media-stream",
  `--use-file-for-fake-video-capture=${film}`,
];

/**
 * Runs in a page. Draws a screenshot as a hand would hold it: askew, a little out of focus and
 * short of contrast. Gives the brightness of each pixel. Both pictures are in base64.
 * @param {{ png: string, tilt: number, width: number, height: number }} shot
 */
async function photograph({ png, tilt, width, height }) {
  const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
  const canvas = new OffscreenCanvas(width, height);
  const frame = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  frame.fillStyle = "#777";
  frame.fillRect(0, 0, width, height);
  frame.translate(width / 2, height / 2);
  frame.rotate(tilt);
  frame.filter = "blur(1px) contrast(0.7)";
  const side = 0.7 * height;
  frame.drawImage(picture, -side / 2, -side / 2, side, side);
  const { data } = frame.getImageData(0, 0, width, height);
  return Uint8Array.from({ length: width * height }, (_, pixel) => data[4 * pixel]).toBase64();
}

/**
 * Runs in a page. Gives a copy of each code that takes its turn in `svg`, and how long a turn lasts.
 * @param {Element} svg
 * @param {number} count
 * @returns {Promise<{ codes: Element[], turnMs: number }>}
 */
const watchTurns = (svg, count) =>
  new Promise((done) => {
    const copy = () => /** @type {Element} */ (svg.cloneNode(true));
    if (count === 1) return done({ codes: [copy()], turnMs: 300 });
    const codes = /** @type {Element[]} */ ([]);
    let start = 0;
    const observer = new MutationObserver(() => {
      start ||= performance.now();
      if (codes.length < count) return void codes.push(copy());
      observer.disconnect();
      done({ codes, turnMs: Math.round((performance.now() - start) / count) });
    });
    observer.observe(svg, { subtree: true, attributeFilter: ["d"] });
  });

/**
 * Films the QR code of `figure`, or all those that take turns there, at their own pace. Returns
 * how many there are.
 * @param {import("@playwright/test").Locator} figure
 * @param {string} film
 */
export async function filmCodes(figure, film) {
  const svg = figure.locator("svg");
  await svg.waitFor();
  const count = Number((await figure.locator("figcaption").textContent())?.match(/\d+$/)?.[0] ?? 1);
  const turns = await svg.evaluateHandle(watchTurns, count);
  const turnMs = await turns.evaluate(({ turnMs }) => turnMs);
  // A screenshot can take longer than a turn, so each copy in turn stands in for the cycle.
  const cycle = await svg.elementHandle();
  /** @type {(shown: Element, other: any) => void} */
  const replace = (shown, other) => shown.replaceWith(other);
  const shots = [];
  for (let index = 0; index < count; index++) {
    await svg.evaluate(replace, await turns.evaluateHandle(({ codes }, index) => codes[index], index));
    shots.push((await svg.screenshot()).toString("base64"));
  }
  await svg.evaluate(replace, cycle);
  const frames = [];
  for (const png of shots)
    for (const tilt of TILTS) {
      const photo = await figure.page().evaluate(photograph, { png, tilt, width: WIDTH, height: HEIGHT });
      const grey = Buffer.from(photo, "base64");
      frames.push("FRAME\n", grey, Buffer.alloc(grey.length / 2, 128));
    }
  const rate = `${1000 * TILTS.length}:${turnMs}`;
  await writeFile(film, [`YUV4MPEG2 W${WIDTH} H${HEIGHT} F${rate} Ip A1:1 C420jpeg\n`, ...frames]);
  return count;
}
