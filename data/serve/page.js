// What a terminal cannot know: which tab it is in, how large the window is, and the clipboard.
// This runs after our other scripts and before ttyd's. None has a rule of the game in it.
/* global KeyFilter, gameScreen, guard, notice, setUpForScreenReader, setUpTouch */
"use strict";

{
  const OSC_CLIPBOARD = 52;
  const OSC_TICKET = 7681; // src/extras/class/ticket.c sends it
  const LONGEST_TICKET = 64;

  // page.css says that the page is not working, unless it has this class.
  const root = document.documentElement;
  root.classList.add("works");
  for (const failure of ["error", "unhandledrejection"])
    window.addEventListener(failure, () => root.classList.remove("works"));

  // The tab's ticket

  // In a class, whoever types the address or comes back to it may be the next pupil.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isReload = arrival.type === "reload" || Reflect.get(document, "wasDiscarded");
  const isSameVisit = isReload || !("class" in root.dataset);
  let storage = /** @type {Storage | undefined} */ (undefined);
  try {
    sessionStorage.setItem("hilo-trial", "x".repeat(LONGEST_TICKET));
    sessionStorage.removeItem("hilo-trial");
    storage = sessionStorage;
  } catch {
    // The browser blocks site data, or has no room for it, so a reload will be someone new.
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
    keys?.noteTicket(text === ticket);
    ticket = text;
    storeTicket(document.hidden);
    return true;
  };

  // The font

  /** The size is fixed, so that zoom works, unless the game's smallest layout would not fit. */
  const fitFont = () => {
    const { term } = window;
    // A finger needs three cells for each of a board's 15 numbers, to have the digit in the middle.
    const fewestColumns = matchMedia("(pointer: coarse)").matches ? 47 : 40;
    for (let size = 18; size >= 4; size--) {
      term.options.fontSize = size;
      term.fit();
      if (term.cols >= fewestColumns && term.rows >= 12) return;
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

  // Hooking into ttyd

  const setUp = () => {
    const { term } = window;
    document.body.append(notice);
    if (root.dataset.mode === "plain") setUpForScreenReader();
    else term.options.scrollback = 0; // or room is kept for a scroll bar
    term.parser.registerOscHandler(OSC_TICKET, takeTicket);
    term.parser.registerOscHandler(OSC_CLIPBOARD, copyForTheGame);
    term.attachCustomKeyEventHandler(isForTheGame);
    term.options.macOptionClickForcesSelection = true; // what Shift does elsewhere
    gameScreen.watchCursor();
    setUpTouch();
    window.addEventListener("resize", fitFont);
    fitFont();
    return new KeyFilter();
  };

  let keys = /** @type {KeyFilter | undefined} */ (undefined);

  // Before each socket ttyd fetches a token, which hilo does not use. In a silence that would hang.
  window.fetch = async () => new Response('{"token": ""}');

  // ttyd opens a socket once its terminal is ready, and another after each cut.
  window.WebSocket = class extends WebSocket {
    /**
     * @param {string | URL} address
     * @param {string | string[]} [protocols]
     */
    constructor(address, protocols) {
      keys = keys || setUp();
      const withTicket = new URL(address);
      // These are hilo-visit's arguments, and none comes from the page's own address.
      withTicket.search = `arg=${ticket || "none"}${storage ? "" : "&arg=no-storage"}`;
      super(withTicket, protocols);
      guard(this, keys);
    }
  };
}
