/* The two extras for teachers, as src/main.c sees them. docs/extras.md has their insides. */
#pragma once

#include "hilo/cli/subcommand.h"

/* judge/ marks pupils' guessing programs. */
extern const Subcommand judge_subcommand;

/* class/ serves the game to browsers, and shows a race's standings. */
extern const Subcommand serve_subcommand, class_subcommand;

/* The game, which a pupil or a browser's page may start too. */
extern const Subcommand visit_subcommand;
