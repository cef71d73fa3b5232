// What a finger means: a tap that wants the keyboard, one that just missed a button, or a swipe.
/* exported setUpTouch */
"use strict";

/** @param {() => boolean} cursorShows which it does only where something can be typed */
function setUpTouch(cursorShows) {
  const NEAR_MISS = 0.25; // of a row
  const { term } = window;
  const [screen] = document.getElementsByClassName("xterm-screen");
  let isFinger = false;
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

  /** @param {number} row */
  const isOnTheEntry = (row) => cursorShows() && Math.floor(row) === term.buffer.active.cursorY;

  /** The buttons are the inverse cells of the last line with any text. */
  const rowOfButtons = () => {
    let row = term.rows - 1;
    while (row > 0 && term.buffer.active.getLine(row).translateToString().trim() === "") row--;
    return row;
  };

  /** @param {PointerEvent} event */
  const chooseKeyboard = (event) => {
    const mode = isOnTheEntry(placeOf(event).row) || !gameTakesTaps() ? "text" : "none";
    if (term.textarea.inputMode !== mode) term.blur(); // a phone looks at it only on focus
    term.textarea.inputMode = mode;
  };

  /** @param {MouseEvent} event */
  const mendNearMiss = (event) => {
    const { column, row } = placeOf(event);
    const buttons = rowOfButtons();
    const below = term.buffer.active.getLine(buttons).getCell(Math.floor(column));
    const isJustAbove = row < buttons && row >= buttons - NEAR_MISS;
    if (!isJustAbove || !below?.isInverse() || isOnTheEntry(row)) return;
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
    if (isFinger) chooseKeyboard(event);
    if (event.isPrimary) rowOfLastScroll = placeOf(event).row;
  });
  document.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch" && event.isPrimary && gameTakesTaps()) scroll(event);
  });
  document.addEventListener("mousedown", (event) => isFinger && mendNearMiss(event), true);
}
