/* Judging changes nothing that was there, and a program still finds what it needs. */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../src/extras/judge/scratch.h"
#include "programs.h"

#define LISTING "find c -printf '%p %y %m %s %T@ %l\\n' | sort"

/* A program that halves, after a command that has to succeed. */
static void write_doer(const char *name, const char *command)
{
    Text start = {0};
    text_add(&start, "{ %s; } || exit 1", command);
    write_halver(name, (Halver){.start = start.s});
}

static void need_fence(void)
{
    if (fence_gap())
        skip();
}

/* On 1 to 7, by someone whom modes bind, as they do not bind root. The folder c must stay as it
 * was, and no scratch may be left. */
static const char *judged_harmlessly(const char *arguments)
{
    const char *before = run(LISTING, "").out;
    Text command = {0};
    text_add(&command, "mkdir tmp; TMPDIR=$HOME/tmp %s" JUDGE "--max 7 %s; rmdir tmp",
             geteuid() == 0 ? "setpriv --bounding-set -dac_override,-dac_read_search " : "",
             arguments);
    const Run result = run(command.s, "");
    assert_int_equal(result.status, 0);
    assert_string_equal(run(LISTING, "").out, before);
    return result.out;
}

TEST(a_program_that_saves_or_tidies_changes_only_its_copy)
{
    put("c/scores.txt", "Ann 10\n");
    put("c/Di.txt", "an essay\n");
    put("c/saves.py", "open('scores.txt', 'w'); open(__file__ + '.log', 'w')\n" PYTHON_HALVER);
    put("c/tidies.py",
        "import glob, os\nfor name in glob.glob('D*.txt'): os.remove(name)\n" PYTHON_HALVER);
    put("c/Ed/main.py", "import os\nos.remove('main.py')\n" PYTHON_HALVER);
    assert_occurs(judged_harmlessly("c"), ALL_SEVEN, 3);

    put("scores.txt", "the teacher's\n");
    assert_occurs(judged_harmlessly("c/saves.py c/tidies.py"), ALL_SEVEN, 2);
    assert_string_equal(sandbox_read("scores.txt"), "the teacher's\n");
}

TEST(every_kind_of_write_elsewhere_is_denied)
{
    need_fence();
    put("c/marks", "10\n");
    run("mkdir c/empty", "");
    write_halver("p", (Halver){.start = "(cd; cd c; echo >>marks; echo >new; rm marks; mv marks m\n"
                                        "mkdir d; rmdir empty; ln -s x l; mkfifo f) 2>/dev/null\n"
                                        "ln ~/c/marks hard 2>&- && echo >hard"});
    assert_contains(judged_harmlessly("--with sh p"), ALL_SEVEN);
    put("t.py", "import os\nos.truncate(os.path.expanduser('~/c/marks'), 0)\n" PYTHON_HALVER);
    assert_contains(judged_harmlessly("t.py"), "skip");
    put("bin/cc", "#!/bin/sh\n[ $1 = --version ] || echo >~/c/marks\n");
    put("a.c", "");
    assert_contains(run("chmod +x bin/cc; PATH=~/bin:$PATH hilo judge a.c", "").out,
                    "skip  0 of 0  cannot start (");
    assert_string_equal(sandbox_read("c/marks"), "10\n");
}

TEST(a_program_that_cannot_reach_a_file_is_not_failed)
{
    need_fence();
    put("c/bounds", "");
    put("c/Al/a.py", "import os\nopen(os.path.expanduser('~/best'), 'w')\n" PYTHON_HALVER);
    put("c/Bo/b.py", PYTHON_HALVER "import os\nopen(os.path.expanduser('~/best'), 'w')\n");
    put("c/Cy/c.py", "open('../bounds')\n" PYTHON_HALVER);
    put("c/Di/d.py", "import multiprocessing\nmultiprocessing.Queue()\n" PYTHON_HALVER);
    assert_occurs(
        judged_harmlessly("c"),
        "skip  0 of 0  stops at a file that its copy lacks, or at a denied file or shared memory",
        4);
}

TEST(a_source_that_reaches_out_of_its_copy_is_not_failed_for_stopping)
{
    need_fence();
    static const char *const cases[][2] = {
        {"fgetc(fopen(\"../bounds\", \"r\"))", "\"../bounds\""},
        {"fputc(1, fopen(\"/home/ann/best\", \"w\"))", "\"/home/ann/best\""},
        {"fputc(1, tmpfile())", "tmpfile()"},
        {"return shm_open(\"/hilo\", O_CREAT, 0600)", "shm_open(\"/hilo\", O_CREAT, 0600)"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        put("c/Al/main.c", "int work(void);\nint main(void) { return work(); }\n");
        put("c/Al/work.c", phrase("#include <fcntl.h>\n#include <stdio.h>\n#include <sys/mman.h>\n"
                                  "int work(void) { %s; return 0; }\n",
                                  cases[i][0])
                               .s);
        assert_contains(judged_harmlessly("c"),
                        phrase("skip  0 of 0  stops, perhaps at a file that is outside its copy: "
                               "its source has %s\n",
                               cases[i][1])
                            .s);
    }
    put("c/Bo.py", "import os\nif not os.path.exists('../.shared'): exit()\n" PYTHON_HALVER);
    put("c/Cy.py", "print('...', '/n', '/7')\nnothing\n" PYTHON_HALVER);
    const char *out = judged_harmlessly("c/Bo.py c/Cy.py");
    assert_contains(out, "c/Bo.py  skip  0 of 0  stops, perhaps at a file");
    assert_contains(out, "c/Cy.py  fail");
}

TEST(a_program_may_write_to_its_terminal_and_move_its_own_files)
{
    write_doer("p", "echo >/dev/null && echo >/dev/tty && echo >/dev/stderr && mkdir d && "
                    ": >f && ln f d/f && ln f $TMPDIR/$$ && [ $HOME/p -ef $ORIGINAL ]");
    assert_contains(run("ORIGINAL=$HOME/p " JUDGE "--max 7 --with sh p", "").out, ALL_SEVEN);
}

TEST(each_game_starts_afresh_and_games_that_run_at_once_share_no_temporary_folder)
{
    write_doer("p", "mkdir once && exec 9>$TMPDIR/lock && flock -n 9 && sleep 0.05");
    assert_contains(judged_harmlessly("--with sh p"), ALL_SEVEN);
    static const char *const changes[] = {"grep -q 1 state && echo 2 >state", "rm state",
                                          "[ ! -x state ] && chmod +x state"};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        put("state", "1\n");
        write_doer("p", changes[i]);
        assert_contains(judged(""), ALL_SEVEN);
    }
}

TEST(the_cache_lasts_the_run_and_a_tool_gets_time_to_fill_it)
{
    write_halver("c/a", (Halver){0});
    write_halver("c/b", (Halver){0});
    put("tool", "#!/bin/sh\nmkdir $XDG_CACHE_HOME/tool 2>&- && echo >&3 && sleep 1\nexec sh $1\n");
    assert_occurs(
        run("chmod +x tool; hilo judge --timeout 0.3 --max 7 --with ./tool c/* 3>misses", "").out,
        ALL_SEVEN, 2);
    assert_string_equal(sandbox_read("misses"), "\n");
    put("tool", "#!/bin/sh\nmkdir $XDG_CACHE_HOME/tool 2>&- && sleep 1\nexec sh $1/a\n");
    assert_string_equal(run("hilo judge --timeout 0.3 --max 7 --with ./tool c", "").out,
                        "c  " ALL_SEVEN);
}

TEST(a_file_gets_what_it_names_and_small_data_but_not_the_whole_folder)
{
    put("c/p.py", "import helper, os\nopen('bou' + 'nds')\n"
                  "assert sorted(os.listdir(b'.'))[-1] == b'tables'\n" PYTHON_HALVER);
    put("c/helper.py", "open('tables/big')\nopen('big.dat')\n");
    put("c/bounds", "");
    put("c/unused.py", "");
    put("c/videos/film", "");
    run("mkdir c/tables; truncate -s 1M c/tables/big c/big.dat c/zoo.dat", "");
    assert_contains(judged_harmlessly("c/p.py"), ALL_SEVEN);
    run("cd c; touch $(seq 101 121)", "");
    assert_contains(judged_harmlessly("c/p.py"), "skip  0 of 0  stops at a file that");
}

TEST(what_is_too_large_to_copy_is_named_if_it_matters)
{
    put("c/Al/a.py", PYTHON_HALVER);
    put("c/Bo/b.py", PYTHON_HALVER);
    put("c/greets.py", "print('Here we go')\n" PYTHON_HALVER);
    put("c/reads.py", "open('go/film')\n" PYTHON_HALVER);
    run("cd c; mkdir go; truncate -s 101M go/film Al/film; cd Bo; touch $(seq 2000)", "");
    const char *out = judged_harmlessly("c");
    assert_occurs(out, "(it is too large to copy: the limit is 100 MB and 2,000 files)", 2);
    assert_contains(out, "greets.py  " ALL_SEVEN);
    assert_contains(out, "reads.py   skip  0 of 0  cannot start (go is too large to copy: ");
    assert_contains(run(JUDGE "--max 7 --with python3 c/Al", "").err, "too large to copy as one");
}

TEST(a_link_is_copied_as_what_it_leads_to)
{
    put("c/.shared/marks", "10\n");
    put("c/Al/a.py", "assert open('marks').read() == open('all/marks').read() == '10\\n'\n"
                     "open('marks', 'w'); open('all/marks', 'w')\n" PYTHON_HALVER);
    run("cd c/Al; ln -s ../.shared/marks .; ln -s ~/c/.shared all; ln -s . self; ln -s / root\n"
        "ln -s nowhere broken; ln -s /dev/zero zero; mkfifo pipe; ln -s ../Al ../.shared/back",
        "");
    assert_contains(judged_harmlessly("c"), "c/Al  " ALL_SEVEN);
}

TEST(libraries_and_settings_are_found_above_the_work)
{
    need_command("node");
    put("node_modules/far/index.js", "");
    put("c/Al/node_modules/near/index.js", "");
    put("c/package.json", "{\"type\": \"module\"}");
    put("c/Al/a.js",
        "import 'near'; import fs from 'fs'; console.log(1); fs.readSync(0, Buffer.alloc(9))");
    put("b.js", "require('far'); console.log(1); require('fs').readSync(0, Buffer.alloc(9))");
    run("truncate -s 101M c/Al/node_modules/large", "");
    assert_occurs(run(JUDGE "--max 1 c c/Al/a.js b.js", "").out, "  pass  ", 3);
    put(".python-version", "3.99\n");
    write_doer("c/p", "grep -q 3.99 ../.python-version");
    assert_contains(run(JUDGE "--max 7 --with sh c/p", "").out, "c/p  " ALL_SEVEN);
}

TEST(read_only_work_can_be_written_to_in_its_copy)
{
    put("c/Al/a.py", "open('state', 'w'); open('sub/new', 'w')\n" PYTHON_HALVER);
    put("c/Al/state", "");
    put("c/Al/secret", "");
    put("c/Bo.py", PYTHON_HALVER);
    run("mkdir c/Al/sub; chmod -R a-w c; chmod 0 c/Al/secret c/Bo.py", "");
    const char *out = judged_harmlessly("c");
    run("chmod -R u+w c", "");
    assert_contains(out, "c/Al     " ALL_SEVEN);
    assert_contains(out, "c/Bo.py  skip  0 of 0  cannot start (Permission denied)");
}

TEST(scratch_that_a_program_locks_is_removed_and_harms_no_other)
{
    write_doer("c/a", "mkdir -p a/b/c r/s; touch a/b/c/f r/s/f; ln -s ~/c link\n"
                      "chmod 0 a/b/c a/b a; chmod 400 r/s r; chmod 0 $TMPDIR $XDG_CACHE_HOME .");
    write_doer("c/b", "touch $TMPDIR/f $XDG_CACHE_HOME/f");
    assert_occurs(judged_harmlessly("--with sh c/a c/b"), ALL_SEVEN, 2);
}

TEST(a_program_that_fills_memory_or_the_disk_is_stopped_and_the_cause_named)
{
    put("c/1.py", "all = []\nfor i in range(300): all.append(b'x' * 10**7)\nwhile True: pass\n");
    put("c/2.py", "log = open('log', 'w')\nwhile True: log.write('x' * 10**6)\n");
    put("c/3.py", "import os\nfor i in range(3): open(f'{os.environ[\"TMPDIR\"]}/{i}', "
                  "'w').write('x' * 10**8)\nwhile True: pass\n");
    put("c/4.py", "import os\nassert not os.listdir(os.environ['TMPDIR'])\n" PYTHON_HALVER);
    const char *out = judged_harmlessly("--csv c");
    assert_contains(out, "1.py,skip,0,0,,,3,,memory,uses more than 1 GB of memory.");
    assert_occurs(out, ",skip,0,0,,,3,,disk,", 2);
    assert_contains(out, "4.py,pass,");
}

TEST(a_limit_that_is_met_in_the_middle_of_a_game_fails_nobody)
{
    static const char *const cases[][2] = {
        {"fallocate -l 257M f; sleep 600", "skip  0 of 0  writes 256 MB or more to files\n"},
        {"python3 -c 'import time; all = b\"x\" * (2**30 + 2**26); time.sleep(600)'",
         "skip  0 of 0  uses more than 1 GB of memory\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Phrase on_up = phrase("lo=$((g + 1)); [ $g = 6 ] && { %s; }", cases[i][0]);
        write_halver("p", (Halver){.on_up = on_up.s});
        assert_contains(judged(CONTRACT), cases[i][1]);
    }
}

/* .NET sizes a file of 2 TB in memory as it starts. */
TEST(a_file_counts_for_what_is_written_and_not_for_its_size)
{
    put("c/memory.py", "import os\nos.ftruncate(os.memfd_create('code'), 2**41)\n" PYTHON_HALVER);
    put("c/sparse.py",
        "import time\nopen('table', 'w').truncate(2**30)\ntime.sleep(0.2)\n" PYTHON_HALVER);
    assert_occurs(judged_harmlessly("c"), ALL_SEVEN, 2);
}

TEST(an_interrupt_in_a_game_leaves_no_scratch)
{
    write_halver("p", (Halver){.start = "mkdir -p a/b; chmod 0 a\n"
                                        "[ $PPID = $JUDGE ] || kill -INT $JUDGE"});
    assert_int_equal(run("mkdir tmp; JUDGE=$$ TMPDIR=tmp exec " JUDGE "--with sh p", "").status,
                     128 + SIGINT);
    assert_int_equal(run("rmdir tmp", "").status, 0);
}

TEST(scratch_is_no_pupil_and_one_that_cannot_be_made_is_named)
{
    put("c/a.py", PYTHON_HALVER);
    assert_contains(run("TMPDIR=c " JUDGE "--max 7 c", "").out, "1 pass, 0 fail, 0 skip");
    const Run refused = run("TMPDIR=none hilo judge c", "");
    assert_int_equal(refused.status, 1);
    assert_string_equal(refused.err,
                        "hilo: cannot make a scratch folder in none: No such file or directory\n");
}

/* Becomes the command, on what seems a kernel without Landlock. */
_Noreturn static void exec_without_landlock(const char *command)
{
    struct sock_filter filter[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT_OF(filter), filter});
    sandbox_exec(command);
}

TEST(without_a_fence_the_copy_serves_and_the_judge_says_so_once)
{
    put("c/marks", "10\n");
    write_doer("c/a", "echo >marks; echo >link");
    write_doer("c/b", "rm marks");
    run("ln -s ~/c/marks c/link", "");
    const pid_t child = fork();
    if (child == 0)
        exec_without_landlock(JUDGE "--max 7 --with sh c/a c/b >rows 2>notice");
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_occurs(sandbox_read("rows"), ALL_SEVEN, 2);
    assert_occurs(sandbox_read("notice"), "cannot confine", 1);
    assert_string_equal(sandbox_read("c/marks"), "10\n");
}

TEST(scratch_that_is_too_deep_to_remove_is_named_and_harms_no_other)
{
    put("a.py", "import os\nfor i in range(30): os.mkdir('d' * 200); os.chdir('d' * 200)\n");
    put("b.py", PYTHON_HALVER);
    const Run result = run("mkdir tmp; TMPDIR=tmp " JUDGE "--max 7 a.py b.py; rm -r tmp", "");
    assert_contains(result.out, "b.py  " ALL_SEVEN);
    assert_contains(result.err, "cannot remove the scratch folder ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_program_that_saves_or_tidies_changes_only_its_copy),
        sandboxed_test(every_kind_of_write_elsewhere_is_denied),
        sandboxed_test(a_program_that_cannot_reach_a_file_is_not_failed),
        sandboxed_test(a_source_that_reaches_out_of_its_copy_is_not_failed_for_stopping),
        sandboxed_test(a_program_may_write_to_its_terminal_and_move_its_own_files),
        sandboxed_test(
            each_game_starts_afresh_and_games_that_run_at_once_share_no_temporary_folder),
        sandboxed_test(the_cache_lasts_the_run_and_a_tool_gets_time_to_fill_it),
        sandboxed_test(a_file_gets_what_it_names_and_small_data_but_not_the_whole_folder),
        sandboxed_test(what_is_too_large_to_copy_is_named_if_it_matters),
        sandboxed_test(a_link_is_copied_as_what_it_leads_to),
        sandboxed_test(libraries_and_settings_are_found_above_the_work),
        sandboxed_test(read_only_work_can_be_written_to_in_its_copy),
        sandboxed_test(scratch_that_a_program_locks_is_removed_and_harms_no_other),
        sandboxed_test(a_program_that_fills_memory_or_the_disk_is_stopped_and_the_cause_named),
        sandboxed_test(a_limit_that_is_met_in_the_middle_of_a_game_fails_nobody),
        sandboxed_test(a_file_counts_for_what_is_written_and_not_for_its_size),
        sandboxed_test(an_interrupt_in_a_game_leaves_no_scratch),
        sandboxed_test(scratch_is_no_pupil_and_one_that_cannot_be_made_is_named),
        sandboxed_test(without_a_fence_the_copy_serves_and_the_judge_says_so_once),
        sandboxed_test(scratch_that_is_too_deep_to_remove_is_named_and_harms_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
