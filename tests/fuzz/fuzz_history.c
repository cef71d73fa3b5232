/* Any bytes as a history: each round that is read can be counted, and written and read again. */
#include <sys/mman.h>
#include <unistd.h>

#include "hilo/engine/play.h"
#include "hilo/store/history.h"
#include "hilo/store/lines.h"
#include "hilo/words/about_tallies.h"
#include "require.h"

static char *written(const Record *record)
{
    char *line = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&line, &length);
    history_line_write(stream, record);
    fclose(stream);
    line[length - 1] = '\0';
    return line;
}

static void check_round(const Record *record, void *tallies)
{
    static StoredRecord again;
    static Play play;
    static LieTable table;
    char *line = written(record);
    require(history_line_parse(slice_of(line), &again) == LINE_IS_A_ROUND);
    char *line_again = written(&again.record);
    require(strcmp(line, line_again) == 0 && is_harmless(record->level));
    free(line);
    free(line_again);

    const Tally *tally = tallies_add(tallies, record);
    require(tally);
    play_reopen(&play, &table, record);
    require(*play_number(&play) == record->number);
    say_tally_figures(&(Text){0}, tally);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const int file = memfd_create("history", 0);
    Tallies tallies = {0};
    require(write(file, data, size) == (ssize_t)size);
    require(history_read(phrase("/proc/self/fd/%d", file).s, check_round, &tallies, &(Text){0}));
    tallies_clear(&tallies);
    close(file);
    return 0;
}
