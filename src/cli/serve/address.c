/* Tries an address, and lists the machine's own. */
#include "address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

/* Returns 0, or the number of the error. */
static int try_to_bind(const char *address, int32_t port)
{
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    if (inet_pton(AF_INET, address, &place.sin_addr) != 1)
        return EADDRNOTAVAIL;
    const int trial = socket(AF_INET, SOCK_STREAM, 0);
    if (trial < 0)
        return errno;
    /* As ttyd does, or the connections of a server that has just stopped would be in the way. */
    setsockopt(trial, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    const int error = bind(trial, (struct sockaddr *)&place, sizeof place) == 0 ? 0 : errno;
    close(trial);
    return error;
}

bool address_check(const char *address, int32_t port, Text *why)
{
    const int error = try_to_bind(address, port);
    switch (error) {
    case 0:
        return true;
    case EADDRNOTAVAIL:
        return refuse(why, "cannot listen: this machine has no address %s in IPv4",
                      phrase_quoting(slice_of(address)).s);
    case EADDRINUSE:
        return refuse(why, "cannot listen: port %d is in use", port);
    case EACCES:
        return refuse(why, "cannot listen: port %d is only for root", port);
    default:
        return refuse(why, "cannot listen: %s", strerror(error));
    }
}

Text address_for_visitors(const char *address)
{
    Text addresses = {0};
    struct ifaddrs *all = NULL;
    const bool is_any = strcmp(address, "0.0.0.0") == 0;
    if (is_any && getifaddrs(&all) == 0) {
        for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
            if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
                (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING)
                text_add(&addresses, "%s ",
                         inet_ntoa(((struct sockaddr_in *)each->ifa_addr)->sin_addr));
        }
        freeifaddrs(all);
    }
    if (addresses.length == 0)
        text_add(&addresses, "%s", is_any ? "127.0.0.1" : address);
    return addresses;
}
