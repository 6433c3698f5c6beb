// Reads QR codes from the camera. adapters.js loads it, with its library, on first use.

import QrScanner from "qr-scanner";

/** A rest between two pictures, which spares the battery and misses no code of a cycle. */
const REST_MS = 30;

/** @type {ReturnType<typeof QrScanner.createQrEngine> | undefined} */
let qrEngine;

/**
 * What the viewfinder shows of the picture. A slow tablet has little time for each code of a cycle.
 * @param {HTMLVideoElement} video
 */
function middleSquare({ videoWidth, videoHeight }) {
  const side = Math.min(videoWidth, videoHeight);
  return { x: (videoWidth - side) >> 1, y: (videoHeight - side) >> 1, width: side, height: side };
}

/**
 * Shows the camera in `video` and reports each code in sight, until `signal` says to stop. The
 * library could open the camera itself, but would not tell why it failed.
 * @param {HTMLVideoElement} video
 * @param {(text: string) => void} onCode
 * @param {AbortSignal} signal
 */
export async function scan(video, onCode, signal) {
  qrEngine ??= QrScanner.createQrEngine();
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: 1280, height: 720 },
  });
  const [camera] = stream.getVideoTracks();
  try {
    signal.throwIfAborted();
    video.srcObject = stream;
    video.toggleAttribute("data-faces-user", camera.getSettings().facingMode !== "environment");
    await video.play();
    const canvas = document.createElement("canvas");
    canvas.getContext("2d", { alpha: false, willReadFrequently: true });
    while (camera.readyState === "live") {
      const options = { qrEngine, canvas, scanRegion: middleSquare(video) };
      // The library throws for a picture that holds no code.
      const found = await QrScanner.scanImage(video, options).catch(() => undefined);
      signal.throwIfAborted();
      if (found?.data) onCode(found.data);
      await new Promise((resume) => setTimeout(resume, REST_MS));
    }
    throw new Error("The camera has stopped.");
  } finally {
    camera.stop();
  }
}
