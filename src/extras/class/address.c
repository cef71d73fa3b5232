/* Tries an address, and lists the machine's own. */
#include "serve.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

static const char *ipv4_of(const struct ifaddrs *interface)
{
    const struct sockaddr *place = interface->ifa_addr;
    return place && place->sa_family == AF_INET
               ? inet_ntoa(((const struct sockaddr_in *)place)->sin_addr)
               : NULL;
}

Phrase address_of(const char *name)
{
    Phrase address = phrase("%s", strcmp(name, "localhost") == 0 ? "127.0.0.1" : name);
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) == 0) {
        for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
            if (strcmp(each->ifa_name, name) == 0 && ipv4_of(each))
                address = phrase("%s", ipv4_of(each));
        }
        freeifaddrs(all);
    }
    return address;
}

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
        return refuse(why, "cannot listen: port %d is in use; try another, such as %d", port,
                      port < UINT16_MAX ? port + 1 : port - 1);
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
            if (ipv4_of(each) && (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING)
                text_add(&addresses, "%s ", ipv4_of(each));
        }
        freeifaddrs(all);
    }
    if (addresses.length == 0)
        text_add(&addresses, "%s", is_any ? "127.0.0.1" : address);
    return addresses;
}
