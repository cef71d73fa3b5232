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

#include "hilo/store/files.h"
#include "hilo/store/lines.h"
#include "hilo/store/store.h"

Phrase attempts_name(Date daily, Rng rng)
{
    return date_is_set(daily) ? phrase("daily-%s", date_format(daily).s)
                              : phrase("round-%016" PRIx64, rng.state);
}

int attempts_lock(const char *folder, bool make)
{
    char *path = folder ? path_join(folder, "lock") : NULL;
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

/* Version 2 adds the serial number, and version 3 the board. A daily's number is 0. */
static void write_attempt(FILE *out, const Attempt *attempt)
{
    const Round *round = &attempt->round;
    if (attempt->id.serial > 0 || round_board(round))
        fprintf(out, "v%d\t%d\t", round_board(round) ? 3 : 2, attempt->id.serial);
    else
        fputs("v1\t", out);
    fields_write_level(out, attempt->level, &round->rules, &round->board);
    fields_write_daily(out, attempt->id.daily, attempt->on_the_day);
    fprintf(out, "%016" PRIx64 "\t%d\t%d\t%d\t%d\t", attempt->rng.state, attempt->hints.taken,
            attempt->hints.is_shown, round->given_up, round->count);
    fields_write_moves(out, round->moves, round->count);
}

static bool take_version(Slice *line, int32_t *version, int32_t *serial)
{
    *serial = 0;
    return slice_take_prefix(line, "v") && fields_take_number(line, '\t', (Span){1, 3}, version) &&
           (*version == 1 || fields_take_number(line, '\t', (Span){0, MAX_MAGNITUDE}, serial));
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

static bool parse_attempt(Slice text, Attempt *attempt)
{
    Round *round = &attempt->round;
    Slice line = slice_trim(slice_take_line(&text));
    int32_t version = 0;
    round->board = (Board){0};
    return take_version(&line, &version, &attempt->id.serial) &&
           fields_take_level(&line, attempt->level, &round->rules) &&
           (version < 3 || fields_take_board(&line, &round->rules, &round->board)) &&
           fields_take_daily(&line, &attempt->id.daily, &attempt->on_the_day) &&
           take_rng(&line, &attempt->rng) &&
           fields_take_number(&line, '\t', (Span){0, MAX_GUESSES}, &attempt->hints.taken) &&
           take_flag(&line, &attempt->hints.is_shown) && take_flag(&line, &round->given_up) &&
           fields_take_number(&line, '\t',
                              (Span){round->given_up, rules_most_guesses(&round->rules)},
                              &round->count) &&
           fields_take_moves(&line, round->moves, round->count) && attempt_is_sound(attempt);
}

static int read_attempt(int folder, const char *name, AttemptVisitor *visit, void *context)
{
    const int file = openat(folder, name, O_RDONLY | O_NONBLOCK);
    if (file < 0)
        return errno == ENOENT ? 0 : errno; /* another game may have just finished it */
    FileText contents = {0};
    Attempt *attempt = malloc(sizeof *attempt);
    const int error =
        attempt ? file_read_text(file, MAX_HISTORY_LINE_BYTES, NULL, &contents) : ENOMEM;
    close(file);
    if (error == 0) {
        const bool is_whole = parse_attempt(contents.text, attempt) &&
                              strcmp(attempts_name(attempt->id.daily, attempt->rng).s, name) == 0;
        visit(name, is_whole ? attempt : NULL, context);
    }
    free(contents.storage);
    free(attempt);
    return error;
}

static bool starts_with(const char *name, const char *prefix)
{
    return strncmp(name, prefix, strlen(prefix)) == 0;
}

int attempts_read(const char *folder, const char *prefix, AttemptVisitor *visit, void *context)
{
    DIR *files = opendir(folder);
    if (!files)
        return errno == ENOENT || errno == ENOTDIR ? 0 : errno;
    int error = 0;
    for (const struct dirent *file = NULL; (file = readdir(files));) {
        const char *name = file->d_name;
        if (starts_with(name, prefix) &&
            (starts_with(name, "round-") || starts_with(name, "daily-"))) {
            const int its_error = read_attempt(dirfd(files), name, visit, context);
            error = its_error != 0 ? its_error : error;
        }
    }
    closedir(files);
    return error;
}

static bool write_synced(const char *path, const Attempt *attempt)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NONBLOCK, S_IRUSR | S_IWUSR);
    FILE *out = file < 0 ? NULL : fdopen(file, "w");
    if (!out)
        return false;
    write_attempt(out, attempt);
    const bool synced = fflush(out) == 0 && file_sync(file) == 0;
    return fclose(out) == 0 && synced;
}

int attempts_keep(const char *folder, const Attempt *attempt)
{
    char *path = path_join(folder, attempts_name(attempt->id.daily, attempt->rng).s);
    char *draft = path_join(folder, "draft");
    const bool kept = path && draft && file_make_folders_above(path) &&
                      write_synced(draft, attempt) && rename(draft, path) == 0;
    const int error = kept ? 0 : errno;
    if (kept)
        file_sync_folder_of(path);
    free(draft);
    free(path);
    return error;
}

void attempts_drop(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    if (path)
        unlink(path);
    free(path);
}
