// As much as page.js uses of the xterm.js terminal that ttyd puts on the window.
interface Window {
  term: {
    readonly cols: number;
    readonly rows: number;
    options: { fontSize: number; scrollback: number };
    parser: { registerOscHandler(code: number, handler: (text: string) => boolean): void };
    attachCustomKeyEventHandler(handler: (event: KeyboardEvent) => boolean): void;
    hasSelection(): boolean;
    getSelection(): string;
    clearSelection(): void;
    fit(): void;
  };
}
