/* The least that an ncursesw program can do. hilo is measured against it. */
#include <curses.h>
#include <locale.h>

int main(void)
{
    setlocale(LC_ALL, "");
    initscr();
    cbreak();
    noecho();
    addstr("floor");
    for (int key = 0; (key = getch()) != ERR;)
        mvaddch(1, 0, (chtype)key);
    return endwin();
}
