/* Writes and reads an attempt, which is one line of tab-separated fields. */
#include "hilo/store/attempts.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fields.h"
#include "files.h"
#include "hilo/store/history_line.h"
#include "hilo/store/paths.h"

Phrase attempts_name(Date daily, Rng rng)
{
    return date_is_set(daily) ? phrase("daily-%s", date_format(daily).s)
                              : phrase("round-%016" PRIx64, rng.state);
}

int attempts_lock(const char *folder, bool make)
{
    char *path = path_join(folder, "lock");
    if (path && make)
        file_make_folders_above(path);
    const int lock = path ? open(path, O_RDWR | O_CREAT | O_NONBLOCK, S_IRUSR | S_IWUSR) : -1;
    free(path);
    if (lock >= 0)
        file_lock(lock, LOCK_EX);
    return lock;
}

void attempts_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

static void write_attempt(FILE *out, const Play *play)
{
    const Round *round = play_round(play);
    fputs("v1\t", out);
    fields_write_level(out, play->game.level.name, &round->rules);
    fields_write_daily(out, play->daily, play->on_the_day);
    fprintf(out, "%016" PRIx64 "\t%d\t%d\t%d\t%d\t", play->first_rng.state, play->hints,
            play->hint_is_shown, round->given_up, round->count);
    fields_write_moves(out, round->moves, round->count);
}

static bool take_flag(Slice *line, bool *flag)
{
    int32_t number = 0;
    const bool taken = fields_take_number(line, '\t', (Span){0, 1}, &number);
    *flag = number == 1;
    return taken;
}

static bool take_rng(Slice *line, Rng *rng)
{
    const Slice field = slice_take_field(line, '\t');
    const Phrase digits = phrase_quoting(field);
    char *end = NULL;
    rng->state = strtoull(digits.s, &end, 16);
    return field.length == 16 && *end == '\0';
}

static bool parse_attempt(Slice line, Attempt *attempt)
{
    Round *round = &attempt->round;
    slice_take_prefix(&line, BYTE_ORDER_MARK);
    line = slice_trim(slice_take_field(&line, '\n'));
    return slice_take_prefix(&line, "v1\t") &&
           fields_take_level(&line, attempt->level, &round->rules) &&
           fields_take_daily(&line, &attempt->daily, &attempt->on_the_day) &&
           take_rng(&line, &attempt->rng) &&
           fields_take_number(&line, '\t', (Span){0, MAX_GUESSES}, &attempt->hints) &&
           take_flag(&line, &attempt->hint_is_shown) && take_flag(&line, &round->given_up) &&
           fields_take_number(&line, '\t',
                              (Span){round->given_up, rules_most_guesses(&round->rules)},
                              &round->count) &&
           fields_take_moves(&line, round->moves, round->count) && attempt_is_sound(attempt);
}

/* On failure, errno has the cause. */
static bool read_start(const char *path, char *bytes, ssize_t *length)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    *length = file < 0 ? -1 : read(file, bytes, MAX_HISTORY_LINE_BYTES);
    const int cause = errno;
    if (file >= 0)
        close(file);
    errno = cause;
    return *length >= 0;
}

bool attempts_load(const char *folder, const char *name, Attempt *attempt, Text *trouble)
{
    char *path = path_join(folder, name);
    char *bytes = malloc(MAX_HISTORY_LINE_BYTES);
    ssize_t length = 0;
    bool loaded = path && bytes && read_start(path, bytes, &length);
    if (path && !loaded && errno != ENOENT && errno != ENOTDIR)
        file_refuse(trouble, path, errno);
    if (loaded && !(parse_attempt((Slice){bytes, (size_t)length}, attempt) &&
                    strcmp(attempts_name(attempt->daily, attempt->rng).s, name) == 0)) {
        text_add(trouble, "it is damaged, or from a newer hilo: ");
        text_add_harmless(trouble, slice_of(path));
        loaded = false;
    }
    free(bytes);
    free(path);
    return loaded;
}

bool attempts_find_unfinished(const char *folder, Attempt *attempt, Text *trouble)
{
    DIR *files = opendir(folder);
    bool found = false;
    for (const struct dirent *file = NULL; files && !found && (file = readdir(files));) {
        Slice name = slice_of(file->d_name);
        Text cause = {0};
        if (slice_take_prefix(&name, "round-") || slice_take_prefix(&name, "daily-"))
            found =
                attempts_load(folder, file->d_name, attempt, &cause) && attempt->round.count > 0;
        if (cause.length > 0)
            *trouble = cause;
    }
    if (files)
        closedir(files);
    return found;
}

static bool write_synced(const char *path, const Play *play)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NONBLOCK, S_IRUSR | S_IWUSR);
    FILE *out = file < 0 ? NULL : fdopen(file, "w");
    if (!out)
        return false;
    write_attempt(out, play);
    const bool synced = fflush(out) == 0 && file_sync(file) == 0;
    return fclose(out) == 0 && synced;
}

bool attempts_keep(const char *folder, const Play *play, Text *why)
{
    char *path = path_join(folder, attempts_name(play->daily, play->first_rng).s);
    char *draft = path_join(folder, "draft");
    const bool kept = path && draft && file_make_folders_above(path) && write_synced(draft, play) &&
                      rename(draft, path) == 0;
    if (kept)
        file_sync_folder_of(path);
    else
        file_refuse(why, folder, errno);
    free(draft);
    free(path);
    return kept;
}

void attempts_drop(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    if (path)
        unlink(path);
    free(path);
}
