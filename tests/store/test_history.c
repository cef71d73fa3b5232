/* The history file: its format, and what becomes of it when things go wrong. */
#include <errno.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hilo/store/history.h"
#include "hilo/store/lines.h"
#include "sandbox.h"

static const char line[] =
    "v1\t2026-01-05T09:30:00+01:00\tClassic\t1\t100\tunlimited\t0\tno\twon\t75"
    "\t0\t1200\t2/2\t-\t50:low 75:hit\n";
static StoredRecord parsed;
static Text trouble;

static Record sample(void)
{
    assert_int_equal(history_line_parse((Slice){line, strlen(line) - 1}, &parsed), LINE_IS_A_ROUND);
    return parsed.record;
}

static int append(Record record)
{
    return history_append(sandbox_path(HISTORY).s, &record);
}

static void write_again(const Record *record, void *stream)
{
    history_line_write(stream, record);
}

/* The rounds that can be read, written out again. */
static const char *rounds_read(void)
{
    FILE *copy = fopen(sandbox_path("copy").s, "w");
    text_clear(&trouble);
    assert_true(history_read(sandbox_path(HISTORY).s, write_again, copy, &trouble));
    fclose(copy);
    return sandbox_read("copy");
}

/* The samples in tests/data stand for the files that players have. Never edit them. */
TEST(a_version_1_file_opens_whole)
{
    const char *file = read_file("data/history-v1");
    sandbox_write(HISTORY, slice_of(file));
    assert_occurs(file, "\n", 8);
    assert_string_equal(rounds_read(), file);
    assert_string_equal(trouble.s, "");
}

TEST(a_version_2_file_opens_whole_however_it_was_saved)
{
    static const char *const filters[] = {"cat", "tr -d '\\n'", "tr '\\n' '\\r'",
                                          "iconv -f UTF-8 -t UTF-16"};
    const char *file = read_file("data/history-v2");
    sandbox_make_folders_for(HISTORY);
    for (int i = 0; i < COUNT_OF(filters); i++) {
        run(phrase("%s >" HISTORY, filters[i]).s, file);
        assert_string_equal(rounds_read(), file);
        assert_int_equal(history_line_parse((Slice){file, strcspn(file, "\n")}, &parsed),
                         LINE_IS_A_ROUND);
        append(parsed.record);
        assert_occurs(rounds_read(), "\t5,3,3,1,4,3,1,5,4\t", 2);
        assert_string_equal(trouble.s, "");
    }
}

TEST(a_round_that_its_board_does_not_allow_is_damaged)
{
    static const char *const tails[] = {
        "0\tyes\t2,3,2,4\tlost\t5\t0\t0\t0/1\t-\t1:low",
        "1\tyes\t2,3,2,4,1\tlost\t5\t0\t0\t0/1\t-\t1:low",
        "0\tyes\t2,3,2,4,1\tlost\t5\t0\t0\t0/2\t-\t2:low 1:low",
        "0\tyes\t2,3,2,4,1\twon\t5\t0\t1000\t0/3\t-\t2:low 4:low 5:hit",
        "0\tyes\t2,3,2,4,1\tlost\t5\t0\t0\t0/1\t-\t1:low", /* the one that is whole */
    };
    for (int i = 0; i < COUNT_OF(tails); i++) {
        const Phrase edited =
            phrase("v2\t2026-01-05T09:30:00+01:00\tMine\t1\t5\tunlimited\t%s", tails[i]);
        assert_int_equal(history_line_parse(slice_of(edited.s), &parsed),
                         i + 1 < COUNT_OF(tails) ? LINE_IS_DAMAGED : LINE_IS_A_ROUND);
    }
}

TEST(the_first_round_makes_the_folders_and_a_private_file)
{
    struct stat status;
    assert_string_equal(rounds_read(), "");
    assert_int_equal(append(sample()), 0);
    assert_string_equal(sandbox_read(HISTORY), line);
    assert_int_equal(stat(sandbox_path(HISTORY).s, &status), 0);
    assert_int_equal(status.st_mode & 0777U, 0600);
    assert_int_equal(stat(sandbox_path(".local/share/hilo").s, &status), 0);
    assert_int_equal(status.st_mode & 0777U, 0700);
}

TEST(a_line_torn_at_any_byte_is_never_taken_for_a_round)
{
    for (size_t length = 1; length < strlen(line) - 1; length++) {
        sandbox_write(HISTORY, (Slice){line, length});
        assert_int_equal(append(sample()), 0);
        assert_string_equal(rounds_read(), line);
        assert_contains(trouble.s, "1 damaged line skipped");
        assert_int_equal(strlen(sandbox_read(HISTORY)), length + 1 + strlen(line));
    }
}

TEST(garbage_and_newer_lines_are_counted_and_left_in_place)
{
    char *endless = repeated("garbage ", 100000);
    char *file = NULL;
    assert_true(asprintf(&file, "%s\xff\xfe\n%s\nv3\tanything\n%sv1\n", line, endless, line) > 0);
    sandbox_write(HISTORY, slice_of(file));
    append(sample());
    assert_occurs(rounds_read(), line, 3);
    assert_contains(trouble.s, "3 damaged lines and 1 line from a newer hilo skipped");
    assert_memory_equal(sandbox_read(HISTORY), file, strlen(file));
    free(file);
    free(endless);
}

TEST(a_file_that_an_editor_has_saved_reads_the_same)
{
    Text file = {0};
    const int length = (int)strlen(line) - 1;
    text_add(&file, BYTE_ORDER_MARK "%.*s\r\n\r\n%.*s", length, line, length, line);
    sandbox_write(HISTORY, slice_of(file.s));
    assert_occurs(rounds_read(), line, 2);
    assert_string_equal(trouble.s, "");
}

TEST(a_line_that_contradicts_itself_is_damaged)
{
    static const char *const tails[] = {
        "1 100 7 0 no won 75 0 1200 3/2 - 50:low,75:hit",
        "1 100 7 0 no won 75 0 1200 0/0 - ",
        "1 100 7 0 no lost 75 0 0 2/2 - 50:low,75:hit",
        "1 100 7 0 no lost 75 0 100 1/1 - 50:low",
        "1 100 7 0 no lost 75 0 0 1/1 - 75:low",
        "1 100 7 0 no lost 175 0 0 1/1 - 50:low",
        "1 100 7 0 no won 75 0 1200 1/1 - 75:hit,75:hit",
        "1 100 7 0 no won 75 0 1200 2/2 - 75:hit,75:hit",
        "1 100 7 0 no won 75 0 1200 2/2 - 50:low,76:hit",
        "1 100 7 0 no won 75 0 1200 2/2 - 0:low,75:hit",
        "1 100 7 0 no won 75 0 1200 2/2 - 80:low,75:hit",
        "1 100 7 1 no won 75 0 1200 3/3 - 80:low,81:low,75:hit",
        "1 100 2 0 no won 75 0 1200 3/3 - 50:low,60:low,75:hit",
        "1 100 7 0 no won 75 3 1200 1/1 - 75:hit",
        "1 100 6 0 yes won 75 0 1200 1/1 - 75:hit",
        "1 100 12 1 no won 75 0 1200 1/1 2026-02-30 75:hit",
        "1 100 12 1 no won 75 2 1200 1/2 2026-02-28 80:low,75:hit", /* the one that is whole */
    };
    for (int i = 0; i < COUNT_OF(tails); i++) {
        Phrase edited = phrase("v1 2026-01-05T09:30:00+01:00 Mine %s", tails[i]);
        for (char *at = edited.s; *at; at++)
            *at = (char)(*at == ' ' ? '\t' : *at == ',' ? ' ' : *at);
        assert_int_equal(history_line_parse(slice_of(edited.s), &parsed),
                         i + 1 < COUNT_OF(tails) ? LINE_IS_DAMAGED : LINE_IS_A_ROUND);
    }
}

TEST(the_longest_round_survives)
{
    static Move moves[MAX_GUESSES];
    for (int i = 0; i < MAX_GUESSES; i++)
        moves[i] = (Move){1 - MAX_MAGNITUDE, ANSWER_HIGH};
    Record record = sample();
    record.moves = moves;
    record.guesses = MAX_GUESSES;
    record.won = false;
    record.score = 0;
    record.rules.min = record.number = -MAX_MAGNITUDE;
    append(sample());
    append(record);
    assert_string_equal(rounds_read(), sandbox_read(HISTORY));
}

TEST(a_disk_that_fills_in_mid_line_leaves_the_old_rounds_as_they_were)
{
    struct rlimit limit;
    append(sample());
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(line) + 20, limit.rlim_max});
    const int error = append(sample());
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_int_equal(error, EFBIG);
    assert_string_equal(sandbox_read(HISTORY), line);
}

TEST(a_read_only_folder_is_a_failure)
{
    const uid_t user = geteuid();
    assert_int_equal(chmod(sandbox_path("").s, 0555), 0);
    if (user == 0) /* whom no folder would stop */
        assert_int_equal(seteuid(65534), 0);
    const int error = append(sample());
    assert_int_equal(seteuid(user), 0);
    assert_int_equal(chmod(sandbox_path("").s, 0700), 0);
    assert_int_equal(error, EACCES);
}

TEST(a_pipe_in_the_historys_place_hangs_nothing)
{
    sandbox_make_folders_for(HISTORY);
    assert_int_equal(mkfifo(sandbox_path(HISTORY).s, 0600), 0);
    assert_string_equal(rounds_read(), "");
    assert_int_equal(append(sample()), ESPIPE);
}

TEST(a_game_stopped_while_it_holds_the_lock_hangs_no_other)
{
    append(sample());
    FILE *holder = fopen(sandbox_path(HISTORY).s, "r");
    assert_int_equal(flock(fileno(holder), LOCK_EX), 0);
    assert_int_equal(append(sample()), 0);
    fclose(holder);
    assert_occurs(rounds_read(), line, 2);
}

TEST(any_line_end_or_none_separates_two_rounds)
{
    static const char *const joints[] = {"\r", "\r\n", "", BYTE_ORDER_MARK, ("\n" BYTE_ORDER_MARK)};
    for (int i = 0; i < COUNT_OF(joints); i++) {
        char *file = repeated(phrase("%.*s%s", (int)strlen(line) - 1, line, joints[i]).s, 5000);
        sandbox_write(HISTORY, slice_of(file));
        free(file);
        append(sample());
        assert_occurs(rounds_read(), line, 5001);
        assert_string_equal(trouble.s, "");
    }
}

TEST(a_history_in_utf16_is_read_whole_with_the_rounds_added_since)
{
    static const char *const encodings[] = {"UTF-16", "UTF-16LE", "UTF-16BE"};
    const char *clean = read_file("data/history-v1");
    for (int i = 0; i < 2 * COUNT_OF(encodings); i++) {
        sandbox_make_folders_for(HISTORY);
        run_with(phrase("iconv -f UTF-8 -t %s >" HISTORY, encodings[i / 2]).s,
                 (Slice){clean, strlen(clean) - i % 2});
        assert_string_equal(rounds_read(), clean);
        Record record = sample();
        record.finished.date.year++;
        append(record);
        append(record);
        assert_contains(rounds_read(), clean);
        assert_occurs(rounds_read(), "v1\t2027", 2);
        assert_string_equal(trouble.s, "");
    }
    run("cp in " HISTORY "; iconv -f UTF-8 -t UTF-16 in >>" HISTORY, clean);
    assert_string_equal(rounds_read(), clean);
    assert_contains(trouble.s, "UTF-16, so save each file as UTF-8");
}

static void count_round(const Record *record, void *count)
{
    (void)record;
    ++*(int *)count;
}

TEST(a_reader_goes_on_with_only_what_was_added_until_the_file_is_replaced)
{
    const Phrase path = sandbox_path(HISTORY);
    HistoryReader reader = {.path = path.s};
    int count = 0;
    for (int rounds = 1; rounds <= 3; rounds++) {
        append(sample());
        assert_int_equal(history_read_on(&reader, count_round, &count), 0);
        assert_int_equal(count, rounds);
        assert_false(history_was_replaced(&reader));
    }
    run("echo | cat - " HISTORY " >joined; cat joined >" HISTORY, "");
    assert_true(history_was_replaced(&reader));
    day_set_clear(&reader.dailies);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_version_1_file_opens_whole),
        sandboxed_test(a_version_2_file_opens_whole_however_it_was_saved),
        sandboxed_test(a_round_that_its_board_does_not_allow_is_damaged),
        sandboxed_test(the_first_round_makes_the_folders_and_a_private_file),
        sandboxed_test(a_line_torn_at_any_byte_is_never_taken_for_a_round),
        sandboxed_test(garbage_and_newer_lines_are_counted_and_left_in_place),
        sandboxed_test(a_file_that_an_editor_has_saved_reads_the_same),
        sandboxed_test(a_line_that_contradicts_itself_is_damaged),
        sandboxed_test(the_longest_round_survives),
        sandboxed_test(a_disk_that_fills_in_mid_line_leaves_the_old_rounds_as_they_were),
        sandboxed_test(a_read_only_folder_is_a_failure),
        sandboxed_test(a_pipe_in_the_historys_place_hangs_nothing),
        sandboxed_test(a_game_stopped_while_it_holds_the_lock_hangs_no_other),
        sandboxed_test(any_line_end_or_none_separates_two_rounds),
        sandboxed_test(a_history_in_utf16_is_read_whole_with_the_rounds_added_since),
        sandboxed_test(a_reader_goes_on_with_only_what_was_added_until_the_file_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
