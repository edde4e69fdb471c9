import { describe, expect, test, vi } from "vitest";
import { expectFinished, expectText, hasBrowser, LAN_NAME, newPage, openDugout, PHONE } from "../support/browser.ts";
import { scratchFolder } from "../support/program.ts";
import { spawnServer } from "../support/server.ts";

const button = (page, name) => page.getByRole("button", { name });
const shows = (page, selector) => page.locator(selector).first().isVisible();
const score = (page) => page.locator(".scoreboard-score").allTextContents();
const TURN = ".derby-hand[data-turn], .derby-chalkboard.choosing";
const FULL_TIME = ".derby-standing";

async function takeTurn(page) {
  await page.keyboard.press("1");
  await page.keyboard.press("Enter");
}

/** Takes every turn, and moves the first page's Commentator on, until `watched` shows `selector`. */
async function playUntil(pages, selector, watched = pages[0]) {
  const [screen] = pages;
  const text = () => screen.locator("main").textContent();
  const step = async () => {
    const before = await text();
    const [paused, ...turns] = await Promise.all([
      shows(screen, ".derby-next"),
      ...pages.map((page) => shows(page, TURN)),
    ]);
    if (await shows(watched, selector)) return true;
    await Promise.all(pages.filter((_, index) => turns[index]).map(takeTurn));
    if (!paused) return false;
    await screen.keyboard.press("Space");
    // A key pressed in the instant that its button appears may go unheard, and is then pressed again.
    await vi.waitUntil(async () => (await text()) !== before, { interval: 10, timeout: 5000 }).catch(() => {});
    return false;
  };
  await vi.waitUntil(step, { timeout: 150_000, interval: 10 });
}

async function byHand(page) {
  await page.locator(".derby-locker-room").waitFor();
  await page.keyboard.press("p");
  await button(page, "Autoplay").waitFor();
}

/** A phone whose signal can be cut. */
async function phoneAt(baseURL, code, name) {
  const page = await newPage({ baseURL, viewport: PHONE });
  const sockets = [];
  let signal = true;
  await page.routeWebSocket(/socket/, (socket) =>
    signal ? sockets.push(socket.connectToServer(), socket) : socket.close(),
  );
  await page.goto(`/join#${code}`);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the party").click();
  await page.waitForURL(/matches/);
  const setSignal = async (on) => {
    signal = on;
    for (const socket of sockets.splice(0)) await socket.close();
  };
  return Object.assign(page, { setSignal });
}

describe.skipIf(!hasBrowser)("Derby's pages", () => {
  test("a shared screen and three phones play a match over plain HTTP, through a disconnection, and go again", async () => {
    const { port } = await spawnServer({ data: scratchFolder() }, "--public-url", `http://${LAN_NAME}`);
    const baseURL = `http://${LAN_NAME}:${port}`;
    const screen = await newPage({ baseURL });
    await screen.addInitScript(() => localStorage.setItem("derby.automatic.1", "false"));
    await screen.goto("/derby");
    await screen.getByText("Teams", { exact: true }).waitFor();
    expect(await screen.evaluate(() => isSecureContext)).toBe(false);
    await expectFinished(screen, "derby-start");
    await button(screen, "Open a room").click();
    const code = await screen.getByTestId("room-code").textContent();
    const ann = await phoneAt(baseURL, code, "Ann");
    const bo = await phoneAt(baseURL, code, "<b>Bo</b>");
    const cy = await phoneAt(baseURL, code, "Cy");
    await expectText(screen.locator("main"), "3 people are here");
    await button(screen, "Deal the cards").click();
    const everyone = [screen, ann, bo, cy];

    await bo.locator(".derby-cards").waitFor();
    const hand = await bo.locator(".derby-cards strong").allTextContents();
    expect(hand).toHaveLength(3);
    for (const other of [screen, ann, cy])
      for (const card of hand) expect(await other.locator("main").textContent()).not.toContain(card);
    await expectText(screen.locator(".derby-lockers"), "<b>Bo</b>");

    await playUntil([screen, ann, cy], ".derby-hand[data-turn]", bo);
    await bo.keyboard.press("2");
    await expectFinished(bo, "derby-hand");
    await bo.keyboard.press("Enter");
    await playUntil([screen, bo, cy], "[role=timer]");
    await expectFinished(screen, "derby-locker-room");
    await expectFinished(ann, "derby-pep-talk");

    await cy.setSignal(false);
    await expectText(cy.locator("main"), "connection has dropped");
    await playUntil(everyone, ".derby-trail [data-suit=scored]");
    expect(await shows(cy, ".derby-stadium")).toBe(false);
    await cy.setSignal(true);
    await cy.locator(".derby-trail [data-suit=scored]").first().waitFor();
    for (const page of everyone) expect(await shows(page, ".derby-sums")).toBe(false);
    await expectFinished(screen, "derby-field");

    const di = await phoneAt(baseURL, code, "Di");
    await playUntil(everyone, FULL_TIME);
    await expectText(screen.locator(FULL_TIME), "<b>Bo</b> coaches next. Joining us: Di.");
    for (const phone of [ann, bo, cy, di]) {
      await phone.locator(FULL_TIME).waitFor();
      expect(await score(phone)).toEqual(await score(screen));
    }

    await button(screen, "Again").click();
    for (const phone of [ann, cy, di]) await phone.locator(".derby-cards").waitFor();
    await di.setSignal(false);
    await playUntil(everyone, ".notice:has-text('not connected')");
    await button(screen, "Let a bot cover").click();
    await button(screen, "Share").click();
    await button(screen, "Let the computer finish").click();
    await screen.keyboard.press("Escape");
    await screen.locator(FULL_TIME).waitFor();
    await expectText(screen.locator(FULL_TIME), "The evening's glory, after 2 derbies");
    await expectFinished(screen, "derby-full-time");
  }, 400_000);

  test("alone, the Commentator reads aloud and moves on unasked, and the run is scored", async () => {
    const { page } = await openDugout("/derby");
    await page.evaluate(() => {
      globalThis.spoken = [];
      speechSynthesis.speak = (speech) => {
        spoken.push(speech.text);
        speech.dispatchEvent(new Event("end"));
      };
    });
    await button(page, "Be the Coach").click();
    await button(page, "Read aloud").click();
    await button(page, "Announce the plan").waitFor();
    expect(await page.evaluate(() => spoken.at(-1))).toMatch(/^The Derby card is/);
    await page.evaluate(() => document.activeElement.blur());
    await byHand(page);
    await playUntil([page], FULL_TIME);
    const [ours, theirs] = (await score(page)).map(Number);
    await expectText(page.locator(FULL_TIME), `${ours > theirs ? 3 : ours === theirs ? 1 : 0} of 3 points`);
    await expectFinished(page, "derby-solo");
    await button(page, "On to derby 2 of 5").click();
    await page.locator(".derby-locker-room").waitFor();
  });

  test("a lone footballer sees a hand at once, and plays it by keyboard", async () => {
    const { page } = await openDugout("/derby");
    await button(page, "Be a footballer").click();
    await byHand(page);
    expect(await page.locator(".derby-cards button").count()).toBe(3);
    await playUntil([page], ".derby-hand[data-turn]");
    const [first] = await page.locator(".derby-cards strong").allTextContents();
    await takeTurn(page);
    await expectText(page.locator(".derby-played"), first);
  });

  test("on one device, a hand stays covered until its owner asks for it", async () => {
    const { page } = await openDugout("/derby");
    await page
      .getByLabel("Names, with commas")
      .fill("Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kit, Maximiliana Featherstone");
    await button(page, "Deal the hands").click();
    await byHand(page);
    for (let turn = 0; turn < 11; turn++) {
      await playUntil([page], ".derby-hand.cover button");
      expect(await shows(page, ".derby-cards")).toBe(false);
      const name = (await page.locator(".derby-hand h2").textContent()).replace("Pass to ", "");
      if (turn === 9) await expectFinished(page, "derby-cover");
      await page.keyboard.press("Enter");
      await page.locator(".derby-cards").waitFor();
      expect(await page.locator(".derby-hand h2").textContent()).toBe(name);
      await takeTurn(page);
      await page.locator(".derby-hand.cover").waitFor();
    }
    await playUntil([page], ".derby-honours");
    await expectFinished(page, "derby-half-time");
  });

  test("the Commentator's table does the sums, survives a reload and deals the deck", async () => {
    const { page } = await openDugout("/derby/table");
    await page.getByLabel("Defensive").check();
    for (const card of ["Tactical placement 1", "Tactical placement 2", "Tactical placement 9", "Technical feat 9"])
      await page.getByRole("button", { name: `Add ${card}`, exact: true }).click();
    await expectText(page.locator(".derby-verdict"), /Test failed21 is not under 21.*2 Scored, 3 Conceded/);
    for (const effect of ["Undoes a Tactical placement", "Derby goal for them", "Yellow card"]) {
      await button(page, "Add a Derby card").click();
      await page.getByLabel("Effect").last().selectOption({ label: effect });
    }
    await page.getByLabel("Number", { exact: true }).last().selectOption("7");
    await page.reload();
    await expectText(page.locator(".derby-verdict"), /Test passed18 beats their 0.*3 Scored, 2 Conceded/);
    await expectFinished(page, "derby-table");
    await button(page, "Shuffle and deal").click();
    for (let card = 1; card < 2 + 4 + 3 + 5; card++) await button(page, "Turn the next card").click();
    await button(page, "On to the second half").waitFor();
    expect(await score(page)).toEqual(["3", "3"]);
    await expectFinished(page, "derby-table-reading");
    await button(page, "On to the second half").click();
    await expectText(page.locator("main"), /Starting level.*Number 7/);
    await page.goto("/derby/cards");
    await expect.poll(() => page.locator(".derby-card").count(), { timeout: 30_000 }).toBe(60);
    await expectFinished(page, "derby-cards");
  });
});
