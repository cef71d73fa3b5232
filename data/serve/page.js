// What a terminal cannot know: which tab it is in, how large the window is, the clipboard, and
// whether the link holds. This runs before ttyd's own script, and has no rule of the game in it.
"use strict";

{
  const MODE_CURSOR = 25;
  const OSC_CLIPBOARD = 52;
  const OSC_TICKET = 7681; // src/extras/class/ticket.c sends it
  const RETRY_MS = 1000;
  const CLOSED_ON_PURPOSE = 1000;
  const CLOSED_BY_ACCIDENT = 1006; // the code after which ttyd connects again by itself

  // The tab's ticket

  // An address that was typed or copied, or a tab that was opened from this one, is no one.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isSameVisit = arrival.type === "reload" || Reflect.get(document, "wasDiscarded");
  let ticket = (isSameVisit && sessionStorage.getItem("hilo")) || "";

  /**
   * A duplicated tab gets a copy of the storage, and may pass for a reload, so the ticket is there
   * only while the page is out of sight, as it is before it is reloaded or discarded.
   * @param {boolean} isOutOfSight
   */
  const storeTicket = (isOutOfSight) => sessionStorage.setItem("hilo", isOutOfSight ? ticket : "");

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

  /** Takes the largest size at which the whole game fits, or else its smallest layout. */
  const fitFont = () => {
    const { term } = window;
    for (const { columns, rows, largest, smallest } of [
      { columns: 80, rows: 24, largest: 24, smallest: 12 },
      { columns: 40, rows: 12, largest: 16, smallest: 4 },
    ]) {
      for (let size = largest; size >= smallest; size--) {
        term.options.fontSize = size;
        term.fit();
        if (term.cols >= columns && term.rows >= rows) return;
      }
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
    if (key !== "ctrl-c" || !term.hasSelection()) return !["f5", "ctrl-r", "ctrl-v"].includes(key);
    copy(term.getSelection());
    term.clearSelection();
    event.preventDefault();
    return false;
  };

  // A phone's keyboard

  /** It comes up only for a tap on the line that is being typed, or before the game takes taps. */
  const keepKeyboardDown = () => {
    const { term } = window;
    let cursorShows = true;
    for (const final of ["h", "l"]) {
      term.parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        if (modes.includes(MODE_CURSOR)) cursorShows = final === "h";
        return false;
      });
    }
    /** @param {PointerEvent} event */
    const choose = (event) => {
      if (event.pointerType !== "touch") return;
      const [screen] = document.getElementsByClassName("xterm-screen");
      const { top, height } = screen.getBoundingClientRect();
      const row = Math.floor(((event.clientY - top) / height) * term.rows);
      const isOnTheEntry = cursorShows && row === term.buffer.active.cursorY;
      const mode = isOnTheEntry || term.modes.mouseTrackingMode === "none" ? "text" : "none";
      if (term.textarea.inputMode !== mode) term.blur(); // a phone looks at it only on focus
      term.textarea.inputMode = mode;
    };
    document.addEventListener("pointerdown", choose, true);
  };

  // The link

  const notice = document.createElement("div");
  notice.id = "link-notice";
  notice.setAttribute("role", "alert");
  let hasBeenLinked = false;

  const setUp = () => {
    const { term } = window;
    document.body.append(notice);
    term.options.scrollback = 0; // or room is kept for a scroll bar
    term.parser.registerOscHandler(OSC_TICKET, takeTicket);
    term.parser.registerOscHandler(OSC_CLIPBOARD, copyForTheGame);
    term.attachCustomKeyEventHandler(isForTheGame);
    term.options.macOptionClickForcesSelection = true; // what Shift does elsewhere
    keepKeyboardDown();
    window.addEventListener("resize", fitFont);
    fitFont();
  };

  /**
   * ttyd would try again once, at once, and then wait for Enter. It hears of the end only from us.
   * @param {WebSocket} socket
   * @param {CloseEvent} event
   * @param {number} start when the socket was made
   */
  const retry = (socket, event, start) => {
    event.stopImmediatePropagation();
    if (event.code !== CLOSED_ON_PURPOSE) {
      const trouble = hasBeenLinked ? "The link to hilo was lost." : "hilo does not answer.";
      notice.textContent = `${trouble} Trying again…`;
    }
    const end = new CloseEvent("close", { code: CLOSED_BY_ACCIDENT });
    setTimeout(() => socket.dispatchEvent(end), start + RETRY_MS - performance.now());
  };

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

      const start = performance.now();
      this.addEventListener("open", () => {
        notice.textContent = "";
        hasBeenLinked = true;
      });
      this.addEventListener("error", (event) => event.stopImmediatePropagation());
      this.addEventListener("close", (event) => retry(this, event, start), { once: true });
    }
  };
}
