// All that the page reads from the game's screen: the cursor, the buttons and a row's label.
/* exported gameScreen */
"use strict";

const MODE_CURSOR = 25;

/** Rows and columns count from the window's top left. */
const gameScreen = {
  /** It does only where something can be typed. */
  cursorShows: true,

  watchCursor() {
    for (const final of ["h", "l"]) {
      window.term.parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        if (modes.includes(MODE_CURSOR)) this.cursorShows = final === "h";
        return false;
      });
    }
  },

  /** @param {number} row */
  textOf(row) {
    const buffer = window.term.buffer.active;
    return buffer.getLine(buffer.baseY + row)?.translateToString() ?? "";
  },

  /**
   * Its first word, such as a field's name. A bar has none.
   * @param {number} row
   */
  labelOf(row) {
    return this.textOf(row).match(/[a-z]+/i)?.[0];
  },

  /** @param {number} row */
  hasEntryOn(row) {
    return this.cursorShows && row === window.term.buffer.active.cursorY;
  },

  /** The buttons are the last row with any text. */
  rowOfButtons() {
    let row = window.term.rows - 1;
    while (row > 0 && this.textOf(row).trim() === "") row--;
    return row;
  },

  /**
   * A button's padding and the space between its words are a part of it.
   * @param {number} column
   * @param {number} row
   */
  hasTextAround(column, row) {
    return /\S/.test(this.textOf(row).slice(Math.max(0, column - 1), column + 2));
  },
};
