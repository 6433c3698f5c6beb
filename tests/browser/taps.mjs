// Taps that carry their own times, so that a busy machine cannot stretch the gap between them.

export async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Gives `tap(point, ms)`, which taps or clicks `ms` after the last tap ended. */
export async function tapper(page, by) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000 + 1;
  const send = (point, type) =>
    by === "finger"
      ? session.send("Input.dispatchTouchEvent", {
          type: type === "down" ? "touchStart" : "touchEnd",
          touchPoints: type === "down" ? [point] : [],
          timestamp,
        })
      : session.send("Input.dispatchMouseEvent", {
          type: type === "down" ? "mousePressed" : "mouseReleased",
          ...point,
          button: "left",
          buttons: type === "down" ? 1 : 0,
          clickCount: 1,
          timestamp,
        });
  return async (point, ms = 0) => {
    timestamp += ms / 1000;
    await send(point, "down");
    timestamp += 0.04;
    await send(point, "up");
  };
}
