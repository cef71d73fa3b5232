// What a finger means: a tap that wants the keyboard, one that just missed a button, or a swipe.
/* global gameScreen */
/* exported setUpTouch */
"use strict";

function setUpTouch() {
  const NEAR_MISS = 0.25; // of a row
  const FRAME_MS = 50; // a frame arrives in pieces, with the cursor anywhere
  const { term } = window;
  const [screen] = document.getElementsByClassName("xterm-screen");
  let isFinger = false;
  let lastTap = /** @type {{ row: number, label?: string } | undefined} */ (undefined);
  let frameTimer = 0;
  let rowOfLastScroll = 0;

  /**
   * In cells, with their fractions.
   * @param {MouseEvent} event
   */
  const placeOf = (event) => {
    const { left, top, width, height } = screen.getBoundingClientRect();
    return {
      column: ((event.clientX - left) / width) * term.cols,
      row: ((event.clientY - top) / height) * term.rows,
    };
  };

  const gameTakesTaps = () => term.modes.mouseTrackingMode !== "none";

  /** @param {boolean} isWanted */
  const showKeyboard = (isWanted) => {
    const mode = isWanted ? "text" : "none";
    if (term.textarea.inputMode === mode) return;
    term.blur(); // a phone looks at the mode only on focus
    term.textarea.inputMode = mode;
    term.focus();
  };

  /**
   * A row with a label may be another field, so there the keyboard is left as it is.
   * @param {number} row
   */
  const chooseKeyboard = (row) => {
    lastTap = { row, label: gameScreen.labelOf(row) };
    const isUp = term.textarea.inputMode === "text";
    const staysUp = isUp && gameScreen.cursorShows && lastTap.label !== undefined;
    showKeyboard(staysUp || gameScreen.hasEntryOn(row) || !gameTakesTaps());
  };

  /** Only the game knows a field: it moves the cursor there, and the row keeps its label. */
  const followAnswerToTap = () => {
    if (!lastTap || !gameTakesTaps()) return;
    const { row, label } = lastTap;
    const isOnAField = label && gameScreen.hasEntryOn(row) && gameScreen.labelOf(row) === label;
    if (isOnAField || !gameScreen.cursorShows) showKeyboard(gameScreen.cursorShows);
  };

  /** @param {MouseEvent} event */
  const takeTap = (event) => {
    if (!isFinger) return;
    const { column, row } = placeOf(event);
    const buttons = gameScreen.rowOfButtons();
    const isJustAbove = gameTakesTaps() && row < buttons && row >= buttons - NEAR_MISS;
    if (!isJustAbove || !gameScreen.hasTextAround(Math.floor(column), buttons))
      return chooseKeyboard(Math.floor(row));
    event.stopPropagation();
    event.preventDefault();
    const clientY = event.clientY + screen.clientHeight / term.rows / 2;
    screen.dispatchEvent(
      new MouseEvent("mousedown", { bubbles: true, clientX: event.clientX, clientY })
    );
  };

  /**
   * The game knows only the wheel, so each row that the finger crosses is a notch of that.
   * @param {PointerEvent} event
   */
  const scroll = (event) => {
    const { clientX, clientY } = event;
    const { row } = placeOf(event);
    while (Math.abs(rowOfLastScroll - row) >= 1) {
      const deltaY = Math.sign(rowOfLastScroll - row);
      const notch = { deltaY, deltaMode: WheelEvent.DOM_DELTA_LINE };
      screen.dispatchEvent(new WheelEvent("wheel", { bubbles: true, clientX, clientY, ...notch }));
      rowOfLastScroll -= deltaY;
    }
  };

  document.addEventListener("pointerdown", (event) => {
    isFinger = event.pointerType === "touch";
    if (event.isPrimary) rowOfLastScroll = placeOf(event).row;
  });
  document.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch" && event.isPrimary && gameTakesTaps()) scroll(event);
  });
  document.addEventListener("mousedown", takeTap, true);
  document.addEventListener("keydown", () => (lastTap = undefined), true);
  term.onWriteParsed(() => {
    clearTimeout(frameTimer);
    frameTimer = setTimeout(followAnswerToTap, FRAME_MS);
  });
}
