/* --help, from the same tables that the parser reads. */
#include "hilo/cli/subcommand.h"

#include <stdio.h>

static void print_usage(const char *heading, const Subcommand *subcommand)
{
    const char *gap = subcommand->name[0] != '\0' ? " " : "";
    printf("%-6s hilo %-30s %s\n", heading,
           phrase("%s%s%s", subcommand->name, gap, subcommand->usage).s, subcommand->meaning);
}

static void print_options(const OptionList *list)
{
    for (int32_t i = 0; list->all[i]; i++) {
        const Option *option = list->all[i];
        const Phrase letter = option->letter ? phrase("-%c,", option->letter) : (Phrase){""};
        printf("  %-3s %-22s %s\n", letter.s, phrase("--%s%s", option->name, option->value).s,
               option->meaning);
    }
}

static void print_named(const Subcommand *const *all, bool for_teachers, const char *heading)
{
    for (; *all; all++) {
        if ((*all)->name[0] != '\0' && (*all)->is_for_teachers == for_teachers) {
            fputs(heading, stdout);
            heading = "";
            print_usage("", *all);
        }
    }
}

void print_help(const Subcommand *subcommand, const Subcommand *const *all)
{
    const bool is_the_game = subcommand == &game_subcommand;
    print_usage("Usage:", subcommand);
    if (is_the_game)
        print_named(all, false, "");
    putchar('\n');
    print_options(&subcommand->options);
    print_options(&usual_options);
    if (subcommand->notes)
        printf("\n%s\n", subcommand->notes);
    if (is_the_game)
        print_named(all, true, "\nFor teachers:\n");
}
