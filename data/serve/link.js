// Whether the link holds: it is probed, the visitor is told of trouble, and ttyd connects again.
/* global CLICK */
/* exported notice, guard */
"use strict";

const CLOSED_ON_PURPOSE = 1000;
const CLOSED_BY_ACCIDENT = 1006; // the code after which ttyd connects again by itself
const INPUT = "0"; // starts each of ttyd's messages that holds keys
const PROBE = `${INPUT}\x05\x7f`; // src/extras/class/probe.c answers it
const ESCAPE = `${INPUT}\x1b`;
const WHOLE_ESCAPE = `${INPUT}\x1b[27u`; // since held keys go out together, and Esc y is Alt-y
const DOUBLE_CLICK_MS = 700;
const SECONDS_UNTIL_LOST = 4;
const SECONDS_TO_CONNECT = 12;
const SECONDS_UNTIL_DEAD = 30;

const notice = document.createElement("div");
notice.id = "link-notice";
notice.setAttribute("role", "alert");
let trouble = "hilo does not answer.";

/** @param {string} text */
function tell(text) {
  if (notice.textContent !== text) notice.textContent = text; // or a screen reader says it again
}

/**
 * A key that was sent into a silence could be played minutes later, unseen. So keys are held
 * until the game has answered a probe, and are lost with the link.
 * @param {WebSocket} socket
 * @param {KeyFilter} keys
 */
function guard(socket, keys) {
  const send = socket.send.bind(socket);
  const heldKeys = /** @type {Uint8Array[]} */ ([]);
  let lastHeldClickAt = -Infinity;
  let silentSeconds = 0;
  let hasGameEnded = false;

  /**
   * The second half of a double click does not wait, or a slow answer would make it a click of its
   * own. The answer that let the first half go has just shown that the link holds.
   * @param {string} key
   * @param {Uint8Array} message
   */
  const pass = (key, message) => {
    const isSoonAfterAClick = performance.now() - lastHeldClickAt < DOUBLE_CLICK_MS;
    if (key.startsWith(CLICK) && isSoonAfterAClick && heldKeys.length === 0) return send(message);
    if (key.startsWith(CLICK)) lastHeldClickAt = performance.now();
    heldKeys.push(message);
  };

  socket.send = (/** @type {Uint8Array} */ message) => {
    const text = new TextDecoder().decode(message);
    if (!text.startsWith(INPUT)) return send(message);
    const key = text.slice(INPUT.length);
    if (keys.letsThrough(key))
      pass(key, text === ESCAPE ? new TextEncoder().encode(WHOLE_ESCAPE) : message);
    send(PROBE);
  };
  socket.addEventListener("open", () => keys.noteNewLink());
  socket.addEventListener("message", () => {
    for (const key of heldKeys.splice(0)) send(key);
    tell(keys.advice);
    trouble = "The link to hilo was lost.";
    silentSeconds = 0;
  });

  // ttyd would try again once, at once, and then wait for Enter. It hears only our own "close".
  socket.addEventListener("error", (event) => event.stopImmediatePropagation());
  socket.addEventListener("close", (event) => {
    if (event.isTrusted) event.stopImmediatePropagation();
    hasGameEnded = event.code === CLOSED_ON_PURPOSE;
  });

  const eachSecond = setInterval(() => {
    if (socket.readyState === WebSocket.OPEN) send(PROBE);
    if (++silentSeconds < SECONDS_UNTIL_LOST && socket.readyState !== WebSocket.CLOSED) return;
    if (!hasGameEnded) tell(`${trouble} Trying again…`);
    // While no key is waiting, the link may yet come back, and with it a game that has no class.
    const patience = [SECONDS_TO_CONNECT, SECONDS_UNTIL_DEAD, 0, 0][socket.readyState];
    if (heldKeys.length === 0 && silentSeconds < patience) return;
    clearInterval(eachSecond);
    socket.close();
    socket.dispatchEvent(new CloseEvent("close", { code: CLOSED_BY_ACCIDENT }));
  }, 1000);
}
