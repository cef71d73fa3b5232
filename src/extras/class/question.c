/* A question with a line to type: on the full screen, it is a scene of the event loop. */
#include "visit.h"

#include "hilo/app/keymap.h"
#include "hilo/plain/plain.h"
#include "loop.h"
#include "terminal.h"
#include "widgets/widgets.h"

enum { CTRL_C = 'C' - '@' };

typedef struct {
    const char *sentences, *words;
    Entry *answer;
    Response response;
    bool is_over;
} Question;

static void draw_question(void *self)
{
    const Question *question = self;
    Rect frame = draw_frame(USUAL_FRAME_ROWS);
    pen_begin_screen();
    draw_title(&frame, "");
    rect_take_top(&frame, 1);
    pen_paragraph(&frame, STYLE_PLAIN, slice_of(question->sentences));
    Pen pen = pen_at(frame, 1);
    pen_write(&pen, STYLE_STRONG, question->words);
    draw_entry(&pen, STYLE_PLAIN, question->answer, true);
    pen_end_screen();
    terminal_listen_to_mouse(false);
}

static void take_input(void *self, Input input)
{
    Question *question = self;
    char byte = 0;
    if (input.kind == INPUT_KEY && input.key == K_ENTER)
        question->response = HAS_ANSWERED;
    else if (input.kind == INPUT_KEY && (input.key == K_ESCAPE || (int)input.key == CTRL_C))
        question->response = WANTS_THE_MENU;
    else if (input.kind == INPUT_KEY)
        entry_edit(question->answer, (Command){.action = keymap_action_of_typing(input.key),
                                               .text = key_text(input.key, &byte)});
    else if (input.kind == INPUT_PASTE && !slice_equals(input.line, "\n"))
        entry_add(question->answer, input.line);
    question->is_over = question->response != INPUT_HAS_ENDED || input.action == ACTION_HANG_UP;
}

static Response ask_on_the_full_screen(const char *sentences, const char *question, Entry *answer)
{
    Question asked = {.sentences = sentences, .words = question, .answer = answer};
    entry_clear(answer);
    loop_run(&(Scene){draw_question, take_input, &asked, &asked.is_over, false});
    return asked.response;
}

Response question_ask(const Setup *setup, const char *sentences, const char *question,
                      Entry *answer)
{
    static LineReader reader;
    if (setup->source == FROM_THE_FULL_SCREEN)
        return ask_on_the_full_screen(sentences, question, answer);
    reader.stream = stdin;
    printf("%s%s", sentences, question);
    if (fflush(stdout) != 0 || !line_reader_next(&reader))
        return INPUT_HAS_ENDED;
    *answer = reader.line;
    const bool names_the_menu = slice_equals(entry_text(answer), "menu");
    return names_the_menu && setup->source == FROM_TYPED_LINES ? WANTS_THE_MENU : HAS_ANSWERED;
}
