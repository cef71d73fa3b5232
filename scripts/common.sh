# shellcheck shell=bash
# What the scripts share: installing what is missing, and building. It never reads standard input,
# which may hold a player's guesses, and says nothing on standard output.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

build_tools=(gcc libc6-dev meson ninja-build pkg-config libncurses-dev libutf8proc-dev)

die() {
    echo "${0##*/}: $*" >&2
    exit 1
}

has_command() {
    command -v "$1" >/dev/null
}

# The ncurses of macOS is too old, and Homebrew keeps its own out of pkg-config's way.
if has_command brew; then
    PKG_CONFIG_PATH=$(brew --prefix)/opt/ncurses/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
    export PKG_CONFIG_PATH
fi

# Takes a Debian package's name, but knows what the main ones provide on any system.
has_package() {
    case $1 in
    gcc) has_command "${CC:-cc}" && return ;;
    libc6-dev) echo '#include <stdio.h>' | "${CC:-cc}" -E - && return ;;
    ninja-build) has_command ninja && return ;;
    libncurses-dev) pkg-config --atleast-version=6.1 ncursesw && return ;;
    libutf8proc-dev) pkg-config --exists libutf8proc && return ;;
    ncurses-term) infocmp putty && return ;;
    nodejs) has_command node && return ;;
    default-jdk-headless) has_command javac && return ;;
    libcmocka-dev) pkg-config --exists cmocka && return ;;
    libvterm-dev) pkg-config --exists vterm && return ;;
    *) has_command "$1" && return ;;
    esac
    [[ $(dpkg-query -W -f '${Status}' "$1") == *' installed' ]]
} >/dev/null 2>&1

# With no terminal to ask on, the answer is yes.
confirm_install() {
    local answer
    echo "This needs: $*" >&2
    (: </dev/tty) 2>/dev/null || return 0
    read -r -p 'Install now? [Y/n] ' answer </dev/tty || answer=no
    [[ ${answer:-y} == [Yy]* ]] || die 'nothing was installed'
}

need_packages() {
    local package missing=() as_root=(env)
    for package; do
        has_package "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    has_command apt-get || die "please install these, or your system's equivalents: ${missing[*]}" \
        $'\n''ncursesw must be 6.1 or newer. With Homebrew: brew install meson pkg-config ncurses utf8proc'
    ((EUID == 0)) || as_root=(sudo env)
    has_command "${as_root[0]}" || die "as root, run: apt-get install ${missing[*]}"
    confirm_install "${missing[*]}"
    {
        # One broken source fails the update, while the packages may well be had from the others.
        "${as_root[@]}" apt-get update -qq || true
        "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}"
    } </dev/null >&2
}

# Shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || die "$output"
}

# configure FOLDER [MESON OPTION]...
configure() {
    [[ -f $root/$1/build.ninja ]] && return
    echo "Building in $1/ ..." >&2
    quietly meson setup "$root/$1" "$root" "${@:2}"
}

# need_from_conda PROGRAM: puts conda-forge's on the PATH, unless the system has one.
need_from_conda() {
    PATH=$PATH:$root/build-$1/bin
    has_command "$1" && return
    has_command micromamba || die "$1 is missing. Install it, or install micromamba and try again."
    confirm_install "$1, from conda-forge into build-$1/"
    quietly micromamba create -y -p "$root/build-$1" -c conda-forge "$1"
}

# And curl, which hilo serve needs too. No system package: those are too old, or start a service.
need_ttyd() {
    local bin=$root/build-ttyd/bin system ttyd_url ttyd_sum
    # shellcheck source=data/serve/ttyd-release
    source "$root/data/serve/ttyd-release"
    need_packages curl
    "$root/data/serve/check-ttyd" 2>/dev/null && return
    PATH=$bin:$PATH
    "$root/data/serve/check-ttyd" 2>/dev/null && return
    if has_command micromamba; then
        confirm_install 'ttyd 1.7.7, from conda-forge into build-ttyd/'
        quietly micromamba create -y -p "$root/build-ttyd" -c conda-forge ttyd=1.7.7
    elif [[ $ttyd_sum ]]; then
        confirm_install "ttyd, from $ttyd_url into build-ttyd/"
        quietly curl -fL --create-dirs -o "$bin/ttyd.new" "$ttyd_url"
        [[ $(sha256sum <"$bin/ttyd.new") == "$ttyd_sum "* ]] ||
            die "$ttyd_url does not have the SHA-256 that it should, so it was not installed"
        chmod +x "$bin/ttyd.new"
        mv "$bin/ttyd.new" "$bin/ttyd"
    fi
    "$root/data/serve/check-ttyd"
}

# Leaves the game in build/hilo.
build_game() {
    need_packages "${build_tools[@]}"
    configure build
    quietly ninja -C "$root/build" hilo
}

# run_tests FOLDER [MESON TEST OPTION]...
run_tests() {
    local status=0 log=$root/$1/meson-logs/testlog.txt
    rm -f "$log"
    meson test -C "$root/$1" --print-errorlogs "${@:2}" || status=$?
    # Meson counts programs. These are the cases inside them, and the programs that failed outside
    # any case, as a script or a leak does.
    [[ ! -f $log ]] || awk '/^result: / { bad = $0 !~ /exit status 0$/; run = 0 }
        /^\[ RUN +\]/ { run++ } /^\[ +OK \]/ { run--; passed++ } /^\[ +SKIPPED \] [a-z]/ && run > 0 { run-- }
        /^=+$/ { failed += run > 0 ? run : bad; run = bad = 0 }
        END { printf "%d passed, %d failed\n", passed, failed }' "$log"
    return "$status"
}
