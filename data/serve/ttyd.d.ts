// As much as the page uses of the xterm.js terminal that ttyd puts on the window.
interface AccessibilityManager {
  _liveRegionLineCount: number;
  value?: AccessibilityManager;
}

interface Window {
  term: {
    readonly cols: number;
    readonly rows: number;
    readonly textarea: HTMLTextAreaElement;
    readonly buffer: {
      active: {
        type: "normal" | "alternate";
        baseY: number;
        cursorY: number;
        getLine(row: number): { translateToString(): string } | undefined;
      };
    };
    readonly _core: { _accessibilityManager: AccessibilityManager };
    readonly modes: { mouseTrackingMode: string };
    options: {
      fontSize: number;
      scrollback: number;
      screenReaderMode: boolean;
      macOptionClickForcesSelection: boolean;
    };
    parser: {
      registerOscHandler(code: number, handler: (text: string) => boolean): void;
      registerCsiHandler(
        id: { prefix: string; final: string },
        handler: (parameters: number[]) => boolean
      ): void;
    };
    blur(): void;
    focus(): void;
    paste(text: string): void;
    onLineFeed(handler: () => void): void;
    onWriteParsed(handler: () => void): void;
    onData(handler: (key: string) => void): void;
    attachCustomKeyEventHandler(handler: (event: KeyboardEvent) => boolean): void;
    hasSelection(): boolean;
    getSelection(): string;
    clearSelection(): void;
    fit(): void;
  };
}
