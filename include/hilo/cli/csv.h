/* People's text in a CSV, where a spreadsheet is to show it and never to run it. */
#pragma once

/* An apostrophe if the text starts like a formula, and else nothing. */
const char *csv_formula_guard(const char *text);

/* Prints one cell, quoted as in RFC 4180. */
void csv_print_text(const char *text);
