// Files become the same text in each encoding that people save them in.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DIST } from "../support/server.mjs";
import { expect, test } from "./fixtures.mjs";
import { hosting, ready } from "./hosting.mjs";

const PLAIN = ["Ann", "Bob", "Martin", "Dupont", "Lyon", "Lille"];
const WESTERN = `Zoé Lebœuf Chloë François Noël Müller Muñoz Éloïse Søren João Hélène D’Arcy Çelik Benoît Åsa
  Björn Jérôme Ève Šafár Anaïs Weiß 5€`.split(/\s+/);
const ANY = [...WESTERN, ..."Świątek Łukasz Đoković Nguyễn Медведев 李娜 郑钦文 大坂 🎾".split(" ")];

const EXPORT = readFileSync(new URL("../fixtures/tennis-export-v1.json", import.meta.url), "utf8");

/** Where Windows-1252 differs from Latin-1, for the names above. */
const WINDOWS = { œ: 0x9c, "’": 0x92, Š: 0x8a, "€": 0x80 };

const ENCODINGS = {
  "UTF-8": [ANY, (text) => Buffer.from(text)],
  "UTF-8 with a byte order mark": [ANY, (text) => Buffer.from(`\ufeff${text}`)],
  "UTF-16LE": [ANY, (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  "UTF-16BE": [ANY, (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  "Windows-1252": [WESTERN, (text) => Buffer.from([...text].map((c) => WINDOWS[c] ?? c.charCodeAt(0)))],
};

/** Each name alone in each kind of file, then seeded tables that mix them. */
function texts(names) {
  let seed = 1;
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const row = () => `9:00;${pick(pick([names, PLAIN, PLAIN]))};${pick(PLAIN)}\r\n`;
  return [
    "",
    "*",
    ...names.flatMap((name) => [
      name,
      EXPORT.replace("Cleo", name),
      `Joueur 1;Joueur 2\r\n${name};Bob\r\n`,
      `*..\n..*\n${name}`,
      `# ${name}\ndef retourner(tab, i):\n    return tab\n`,
    ]),
    ...Array.from({ length: 100 }, (_, rows) => Array.from({ length: 1 + (rows % 25) }, row).join("")),
    `${EXPORT.repeat(400)}${names[0]}`,
  ];
}

const decode = (page, files) =>
  page.evaluate(
    (files) =>
      Promise.all(
        files.map((file) => adapters.decodeText(Uint8Array.from(atob(file), (c) => c.charCodeAt(0)))),
      ),
    files.map((file) => file.toString("base64")),
  );

for (const [encoding, [names, encode]] of Object.entries(ENCODINGS))
  test(`files saved as ${encoding} are read exactly`, async ({ page }) => {
    await page.goto("./");
    const saved = texts(names);
    const read = await decode(page, saved.map(encode));
    expect(saved.filter((text, k) => text !== read[k])).toEqual([]);
  });

hosting(
  "a chunk runs only when it is needed, and is there with no network",
  async ({ page, context, host }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto("./");
    await ready(page);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    host.close();
    const atStart = requests.splice(0);
    expect(await decode(page, [Buffer.from("Zoé")])).toEqual(["Zoé"]);
    const chunks = requests.filter((url) => !url.startsWith("blob:"));
    expect(chunks).toEqual([expect.stringMatching(/\/chunks\/.+-[0-9A-Z]{8}\.js$/)]);
    expect(atStart).not.toContain(chunks[0]);
  },
);

test("the one file holds the chunks", async ({ page }) => {
  await page.goto(pathToFileURL(`${DIST}/flip-set-mine.html`).href);
  expect(await decode(page, [Buffer.from("Zoé", "latin1")])).toEqual(["Zoé"]);
});
