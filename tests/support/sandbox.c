/* Makes and removes the home, and starts programs in it. */
#include "sandbox.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef struct Kept {
    struct Kept *next;
    char text[];
} Kept;

static char home[sizeof "/tmp/hilo-test-XXXXXX"];
static Kept *kept;

int sandbox_open(void **state)
{
    (void)state;
    snprintf(home, sizeof home, "/tmp/hilo-test-XXXXXX");
    return mkdtemp(home) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int sandbox_close(void **state)
{
    (void)state;
    while (kept) {
        Kept *next = kept->next;
        free(kept);
        kept = next;
    }
    return nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

Phrase sandbox_path(const char *name)
{
    return phrase("%s/%s", home, name);
}

void sandbox_make_folders_for(const char *name)
{
    for (const char *end = name; (end = strchr(end, '/')); end++)
        mkdir(sandbox_path(phrase("%.*s", (int)(end - name), name).s).s, 0700);
}

void sandbox_write(const char *name, Slice bytes)
{
    sandbox_make_folders_for(name);
    FILE *file = fopen(sandbox_path(name).s, "wb");
    if (!file)
        stop_test("cannot write %s", name);
    assert_int_equal(fwrite(bytes.bytes, 1, bytes.length, file), bytes.length);
    assert_int_equal(fclose(file), 0);
}

void sandbox_set_clock(const char *utc)
{
    struct tm parts = {0};
    assert_non_null(strptime(utc, "%Y-%m-%d %H:%M:%S", &parts));
    sandbox_write("clock", slice_of(phrase("%lld", (long long)timegm(&parts)).s));
    if (access(sandbox_path("clock.so").s, F_OK) != 0)
        assert_int_equal(symlink(HILO_FOLDER "/tests/libfake_clock.so", sandbox_path("clock.so").s),
                         0);
}

const char *read_file(const char *path)
{
    struct stat status;
    FILE *file = fopen(path, "rb");
    if (!file)
        return "";
    assert_int_equal(fstat(fileno(file), &status), 0);
    const size_t room = status.st_size > 0 ? (size_t)status.st_size : 8192; /* /proc says 0 */
    Kept *text = allocate(sizeof *text + room + 1);
    text->text[fread(text->text, 1, room, file)] = '\0';
    fclose(file);
    text->next = kept;
    kept = text;
    return text->text;
}

const char *sandbox_read(const char *name)
{
    return read_file(sandbox_path(name).s);
}

void sandbox_exec(const char *command)
{
    char *environment[] = {NULL, NULL, "LC_ALL=C.UTF-8", "TERM=xterm-256color", "TZ=UTC", NULL};
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (asprintf(&environment[0], "HOME=%s", home) > 0 &&
        asprintf(&environment[1], "PATH=%s:/usr/bin:/bin", HILO_FOLDER) > 0 && chdir(home) == 0)
        execle("/bin/sh", "sh", "-c", command, (char *)NULL, environment);
    _exit(127);
}

Run run_with(const char *command, Slice input)
{
    sandbox_write("in", input);
    char *redirected = NULL;
    assert_true(asprintf(&redirected, "{ %s\n} <in >out 2>err", command) > 0);
    const pid_t child = fork();
    if (child == 0)
        sandbox_exec(redirected);
    free(redirected);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return (Run){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                 sandbox_read("out"), sandbox_read("err")};
}

Run run(const char *command, const char *input)
{
    return run_with(command, slice_of(input));
}

pid_t start(const char *command, int *output)
{
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        sandbox_exec(command);
    }
    assert_true(child > 0);
    close(ends[1]);
    *output = ends[0];
    return child;
}

void assert_misuse(const char *arguments, const char *cause)
{
    const Run result = run(phrase("hilo %s", arguments).s, "");
    assert_contains(result.err, cause);
    assert_memory_equal(result.err, "hilo: ", 6);
    assert_occurs(result.err, "\n", 1);
    assert_string_equal(result.out, "");
    assert_int_equal(result.status, 2);
}

Phrase number_shown(const char *out)
{
    assert_contains(out, "The number was ");
    return phrase("%ld",
                  strtol(strstr(out, "The number was ") + strlen("The number was "), NULL, 10));
}
