// Which keys reach the game: none that would spoil a line, and no half of an entry.
/* global gameScreen */
/* exported KeyFilter */
"use strict";

const ENTER = "\r";
const BACKSPACE = "\x7f";
const CTRL_W = "\x17";
const LINE_EDITING_KEYS = [ENTER, "\x15", CTRL_W, BACKSPACE]; // with Ctrl-U
const MENU_KEYS = ["\x1b", "\x03"]; // Esc and Ctrl-C
const KEYS_THAT_DROP_AN_ENTRY = [...MENU_KEYS, "\x15", "\x1b[A", "\x1b[B"]; // Ctrl-U; ↑ and ↓ aim
const CLICK = "\x1b[<0;";
const HOW_TO_THE_MENU = "For the menu, type menu and press Enter.";

/** @param {string} key */
const isText = (key) => key >= " " && key !== BACKSPACE;

/** @param {string} key */
const endsAnEntry = (key) =>
  key.endsWith(ENTER) || KEYS_THAT_DROP_AN_ENTRY.includes(key) || key.startsWith(CLICK);

/**
 * What a key makes of the text before the cursor and after it.
 * @type {Record<string, (before: string, after: string) => string[]>}
 */
const EDITS = {
  [BACKSPACE]: (before, after) => [before.replace(/.$/u, ""), after],
  [CTRL_W]: (before, after) => [before.replace(/\S*\s*$/, ""), after],
  "\x1b[3~": (before, after) => [before, after.slice(1)], // Delete
  "\x1b[D": (before, after) => [before.slice(0, -1), before.slice(-1) + after], // ←
  "\x1b[C": (before, after) => [before + after.slice(0, 1), after.slice(1)], // →
  "\x1b[H": (before, after) => ["", before + after], // Home
  "\x1b[F": (before, after) => [before + after, ""], // End
};

/**
 * Outside the full screen, any other key would lie unseen in the line, or act on the terminal.
 * @param {string} key
 */
const hasAUse = (key) =>
  window.term.buffer.active.type === "alternate" || isText(key) || LINE_EDITING_KEYS.includes(key);

class KeyFilter {
  constructor() {
    this.entry = ["", ""];
    this.hasLostItsStart = false;
    this.advice = "";
    // This hears every key, whether there is a link or not.
    window.term.onData((key) => {
      if (!hasAUse(key)) return;
      if (endsAnEntry(key)) this.entry = ["", ""];
      else if (isText(key) && gameScreen.cursorShows) this.entry[0] += key;
      else if (!isText(key) && key in EDITS) this.entry = EDITS[key](this.entry[0], this.entry[1]);
    });
    // What was typed ahead of a screen with no entry turns out to have been keys.
    window.term.onWriteParsed(() => {
      if (!gameScreen.cursorShows && !this.hasLostItsStart) this.entry = ["", ""];
    });
  }

  /** Each link has a game of its own, which knows nothing of what was typed before. */
  noteNewLink() {
    this.hasLostItsStart = this.entry.join("") !== "";
    this.advice = "";
  }

  /** @param {boolean} isSamePlayer or else the entry was left by someone in an earlier class */
  noteTicket(isSamePlayer) {
    if (!this.hasLostItsStart) return;
    this.hasLostItsStart = isSamePlayer;
    if (isSamePlayer) this.advice = "Your typing was lost. Press Enter, and type it again.";
    else this.entry = ["", ""];
  }

  /** @param {string} key */
  letsThrough(key) {
    // A screen reader says only what has changed, so each second press adds a space.
    if (MENU_KEYS.includes(key) && document.documentElement.dataset.mode === "plain")
      this.advice = this.advice === HOW_TO_THE_MENU ? `${HOW_TO_THE_MENU} ` : HOW_TO_THE_MENU;
    if (!hasAUse(key)) return false;
    const isRestOfEntry = !endsAnEntry(key) && this.entry.join("") !== "";
    if (this.hasLostItsStart && isRestOfEntry) return false;
    const wouldEnterHalf = this.hasLostItsStart && key.endsWith(ENTER);
    this.hasLostItsStart = false;
    this.advice = wouldEnterHalf ? "Your typing was lost. Now type it again." : "";
    return !wouldEnterHalf;
  }
}
