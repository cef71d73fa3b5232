/* The server's IPv4 address. */
#pragma once

#include "hilo/base/text.h"

/* Of localhost, or of an interface such as eth0. Anything else comes back as it is. */
Phrase address_of(const char *name);

/* ttyd says only in its log, and in numbers, why it cannot listen. */
bool address_check(const char *address, int32_t port, Text *why);

/* What visitors can type to reach it, separated by spaces. For 0.0.0.0, the machine's addresses. */
Text address_for_visitors(const char *address);
