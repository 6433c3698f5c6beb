// A connection to an MQTT 5 broker over WebSockets. adapters.js loads it, with its library, on first use.

import mqtt from "mqtt";

/**
 * @typedef {object} Session What to connect to, and what to listen to there.
 * @property {string} url
 * @property {string} user
 * @property {string} password
 * @property {string} client
 * @property {string[]} filters
 * @property {string | undefined} clearedIfLost The topic that the broker clears if the connection is lost.
 * @property {number} lifetime The seconds for which the broker keeps a message.
 * @property {number} maxBytes A longer message is reported without its text.
 */

/**
 * @typedef {"connected"
 *   | "failed"
 *   | { down: number | undefined }
 *   | { message: { topic: string, payload: string | undefined } }
 *   | { answered: { topic: string, isAccepted: boolean } }} Report
 */

/** The broker gives up on a device after one and a half times this long without a sign of it. */
const KEEP_ALIVE_SECONDS = 15;

/**
 * Connects, and connects again after each loss, until it is closed.
 * @param {Session} session
 * @param {(report: Report) => void} report
 */
export function connect(session, report) {
  const { url, user, password, filters, clearedIfLost, lifetime, maxBytes } = session;
  const kept = /** @type {const} */ ({ qos: 1, retain: true });
  const client = mqtt.connect(url, {
    protocolVersion: 5,
    clientId: session.client,
    username: user,
    password,
    keepalive: KEEP_ALIVE_SECONDS,
    connectTimeout: 8000,
    reconnectPeriod: 2000,
    reconnectOnConnackError: true,
    resubscribe: false,
    will: clearedIfLost === undefined ? undefined : { topic: clearedIfLost, payload: "", ...kept },
  });

  /** @type {number | undefined} The reason that the broker gave for turning this attempt down. */
  let refusal;
  client.on("error", (error) => {
    if ("code" in error && typeof error.code === "number") refusal = error.code;
  });
  client.on("close", () => {
    report({ down: refusal });
    refusal = undefined;
  });
  client.on("connect", () => {
    // One at a time, since a broker may turn one filter down and grant the others.
    for (const filter of filters) client.subscribe(filter, { qos: 1 }, () => {});
    report("connected");
  });
  client.on("message", (topic, bytes) => {
    report({ message: { topic, payload: bytes.length > maxBytes ? undefined : bytes.toString() } });
  });

  // Each message waits for the answer to the last, since hosted brokers drop a client that has
  // more than a few unanswered.
  let sending = Promise.resolve();
  return {
    /** @type {(topic: string, payload: string) => void} */
    publish(topic, payload) {
      const options = { ...kept, properties: { messageExpiryInterval: lifetime } };
      /** @param {boolean} isAccepted */
      const answer = (isAccepted) => () => report({ answered: { topic, isAccepted } });
      sending = sending.then(() =>
        client.publishAsync(topic, payload, options).then(answer(true), answer(false)),
      );
    },

    /** What is waiting still leaves, as long as the connection holds. */
    close() {
      if (!client.connected) client.end(true);
      client.once("close", () => client.end(true));
      sending.then(() => client.end());
    },
  };
}
