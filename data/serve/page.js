// What a terminal cannot know: which tab it is in, how large the window is, the clipboard, and
// whether the link holds. This runs before ttyd's own script, and has no rule of the game in it.
/* global setUpTouch */
"use strict";

{
  const MODE_CURSOR = 25;
  const OSC_CLIPBOARD = 52;
  const OSC_TICKET = 7681; // src/extras/class/ticket.c sends it
  const CLOSED_ON_PURPOSE = 1000;
  const CLOSED_BY_ACCIDENT = 1006; // the code after which ttyd connects again by itself
  const INPUT = "0"; // starts each of ttyd's messages that holds keys
  const PROBE = `${INPUT}\x05\x7f`; // src/extras/class/probe.c answers it
  const ESCAPE = 27;
  const WHOLE_ESCAPE = `${INPUT}\x1b[27u`; // since held keys go out together, and Esc y is Alt-y
  const SECONDS_UNTIL_LOST = 4;
  const SECONDS_TO_CONNECT = 12;
  const SECONDS_UNTIL_DEAD = 30;

  // page.css says that the page is not working, unless it has this class.
  const root = document.documentElement;
  root.classList.add("works");
  for (const failure of ["error", "unhandledrejection"])
    window.addEventListener(failure, () => root.classList.remove("works"));

  // The tab's ticket

  // An address that was typed or copied, or a tab that was opened from this one, is no one.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isSameVisit = arrival.type === "reload" || Reflect.get(document, "wasDiscarded");
  let storage = /** @type {Storage | undefined} */ (undefined);
  try {
    storage = sessionStorage;
  } catch {
    // The browser blocks site data, so a reload will ask for the name.
  }
  let ticket = (isSameVisit && storage?.getItem("hilo")) || "";

  /**
   * A duplicated tab gets a copy of the storage, and may pass for a reload, so the ticket is there
   * only while the page is out of sight, as it is before it is reloaded or discarded.
   * @param {boolean} isOutOfSight
   */
  const storeTicket = (isOutOfSight) => storage?.setItem("hilo", isOutOfSight ? ticket : "");

  storeTicket(document.hidden);
  document.addEventListener("visibilitychange", () => storeTicket(document.hidden));
  window.addEventListener("pagehide", () => storeTicket(true));

  /** @param {string} text */
  const takeTicket = (text) => {
    ticket = text;
    storeTicket(document.hidden);
    return true;
  };

  // The font

  /** The size is fixed, so that zoom works, unless the game's smallest layout would not fit. */
  const fitFont = () => {
    const { term } = window;
    for (let size = 18; size >= 4; size--) {
      term.options.fontSize = size;
      term.fit();
      if (term.cols >= 40 && term.rows >= 12) return;
    }
  };

  // The clipboard

  /**
   * navigator.clipboard would need https.
   * @param {string} text
   */
  const copy = (text) => {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      if (event.clipboardData) event.clipboardData.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
    };
    document.addEventListener("copy", fill, true);
    document.execCommand("copy");
    document.removeEventListener("copy", fill, true);
  };

  /** @param {string} request as "c;" and then UTF-8 in base 64 */
  const copyForTheGame = (request) => {
    const bytes = Uint8Array.from(atob(request.split(";")[1]), (byte) => byte.charCodeAt(0));
    copy(new TextDecoder().decode(bytes));
    return true;
  };

  /** @param {KeyboardEvent} event */
  const isForTheGame = (event) => {
    const { term } = window;
    const key = `${event.ctrlKey ? "ctrl-" : ""}${event.key.toLowerCase()}`;
    if (key === "ctrl-c") Object.defineProperty(event, "keyCode", { value: 67 }); // an iPad says 13
    if (key !== "ctrl-c" || !term.hasSelection()) return !["f5", "ctrl-r", "ctrl-v"].includes(key);
    copy(term.getSelection());
    term.clearSelection();
    event.preventDefault();
    return false;
  };

  // The cursor

  let cursorShows = true;

  const watchCursor = () => {
    for (const final of ["h", "l"]) {
      window.term.parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        if (modes.includes(MODE_CURSOR)) cursorShows = final === "h";
        return false;
      });
    }
  };

  // The link

  const notice = document.createElement("div");
  notice.id = "link-notice";
  notice.setAttribute("role", "alert");
  let trouble = "hilo does not answer.";

  const setUp = () => {
    const { term } = window;
    document.body.append(notice);
    term.options.scrollback = 0; // or room is kept for a scroll bar
    term.parser.registerOscHandler(OSC_TICKET, takeTicket);
    term.parser.registerOscHandler(OSC_CLIPBOARD, copyForTheGame);
    term.attachCustomKeyEventHandler(isForTheGame);
    term.options.macOptionClickForcesSelection = true; // what Shift does elsewhere
    watchCursor();
    setUpTouch(() => cursorShows);
    window.addEventListener("resize", fitFont);
    fitFont();
  };

  /**
   * A key that was sent into a silence could be played minutes later, unseen. So keys are held
   * until the game has answered a probe, and are lost with the link.
   * @param {WebSocket} socket
   */
  const guard = (socket) => {
    const send = socket.send.bind(socket);
    const heldKeys = /** @type {Uint8Array[]} */ ([]);
    let silentSeconds = 0;
    let hasGameEnded = false;

    socket.send = (/** @type {Uint8Array} */ message) => {
      if (String.fromCharCode(message[0]) !== INPUT) return send(message);
      const isEscape = message.length === 2 && message[1] === ESCAPE;
      heldKeys.push(isEscape ? new TextEncoder().encode(WHOLE_ESCAPE) : message);
      send(PROBE);
    };
    socket.addEventListener("message", () => {
      for (const key of heldKeys.splice(0)) send(key);
      notice.textContent = "";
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
      if (!hasGameEnded) notice.textContent = `${trouble} Trying again…`;
      // While no key is waiting, the link may yet come back, and with it a game that has no class.
      const patience = [SECONDS_TO_CONNECT, SECONDS_UNTIL_DEAD, 0, 0][socket.readyState];
      if (heldKeys.length === 0 && silentSeconds < patience) return;
      clearInterval(eachSecond);
      socket.close();
      socket.dispatchEvent(new CloseEvent("close", { code: CLOSED_BY_ACCIDENT }));
    }, 1000);
  };

  // Before each socket ttyd fetches a token, which hilo does not use. In a silence that would hang.
  window.fetch = async () => new Response('{"token": ""}');

  // ttyd opens a socket once its terminal is ready, and another after each cut.
  window.WebSocket = class extends WebSocket {
    /**
     * @param {string | URL} address
     * @param {string | string[]} [protocols]
     */
    constructor(address, protocols) {
      if (!notice.isConnected) setUp();
      const withTicket = new URL(address);
      withTicket.search = ticket && `arg=${ticket}`; // and nothing from the page's own address
      super(withTicket, protocols);
      guard(this);
    }
  };
}
