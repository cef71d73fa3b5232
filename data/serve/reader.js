// For a page in line mode: xterm.js's screen reader mode, without two of its limits.
/* exported setUpForScreenReader */
"use strict";

function setUpForScreenReader() {
  const { term } = window;
  term.options.screenReaderMode = true;

  // It would say only 20 lines after a key, and so leave out the prompt under a long answer.
  term.onLineFeed(() => {
    const manager = term._core._accessibilityManager;
    (manager.value ?? manager)._liveRegionLineCount = 0; // an older one has no wrapper
  });

  // It types only keys, and not text that comes without them, as dictation does.
  let isKeyBeingTyped = false;
  /** @param {KeyboardEvent} event */
  const noteKey = ({ key, keyCode }) => {
    const BEING_COMPOSED = 229;
    isKeyBeingTyped = key.length === 1 || key === "Enter" || keyCode === BEING_COMPOSED;
  };
  document.addEventListener("keydown", noteKey, true);
  for (const end of ["keyup", "blur"])
    document.addEventListener(end, () => (isKeyBeingTyped = false), true);
  term.textarea.addEventListener("beforeinput", (event) => {
    if (isKeyBeingTyped || !["insertText", "insertLineBreak"].includes(event.inputType)) return;
    event.preventDefault();
    term.paste(event.data ?? "\n");
  });
}
