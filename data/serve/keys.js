// Which keys reach the game: none that would spoil a line, and no half of an entry.
/* global gameScreen */
/* exported KeyFilter */
"use strict";

const ENTER = "\r";
const LINE_EDITING_KEYS = [ENTER, "\x15", "\x17", "\x7f"]; // with Ctrl-U, Ctrl-W and Backspace
const KEYS_THAT_DROP_AN_ENTRY = ["\x1b", "\x03", "\x15"]; // Esc, Ctrl-C and Ctrl-U
const CLICK = "\x1b[<0;";

/** @param {string} key */
const isText = (key) => key >= " " && key !== "\x7f";

/** @param {string} key */
const endsAnEntry = (key) =>
  key.endsWith(ENTER) || KEYS_THAT_DROP_AN_ENTRY.includes(key) || key.startsWith(CLICK);

/**
 * Outside the full screen, any other key would lie unseen in the line, or act on the terminal.
 * @param {string} key
 */
const hasAUse = (key) =>
  window.term.buffer.active.type === "alternate" || isText(key) || LINE_EDITING_KEYS.includes(key);

class KeyFilter {
  constructor() {
    this.isInAnEntry = false;
    this.hasLostItsStart = false;
    this.advice = "";
    // This hears every key, whether there is a link or not.
    window.term.onData((key) => {
      if (!hasAUse(key)) return;
      if (endsAnEntry(key)) this.isInAnEntry = false;
      else if (isText(key) && gameScreen.cursorShows) this.isInAnEntry = true;
    });
  }

  /** Each link has a game of its own, which knows nothing of what was typed before. */
  noteNewLink() {
    this.hasLostItsStart = this.isInAnEntry;
    this.advice = this.isInAnEntry ? "Your typing was lost. Press Enter, and type it again." : "";
  }

  /** @param {string} key */
  letsThrough(key) {
    if (!hasAUse(key)) return false;
    if (this.hasLostItsStart && !endsAnEntry(key)) return false;
    const wouldEnterHalf = this.hasLostItsStart && key.endsWith(ENTER);
    this.hasLostItsStart = false;
    this.advice = wouldEnterHalf ? "Your typing was lost. Now type it again." : "";
    return !wouldEnterHalf;
  }
}
