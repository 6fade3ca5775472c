# shellcheck shell=bash
# Shared by the scripts that build the game: installs missing packages, then builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# What each need is called:  apt | dnf | pacman | Homebrew
packages_for() {
    case $1 in
    compiler) echo "gcc libc6-dev make|gcc make|gcc make|" ;;
    cmake) echo "cmake|cmake|cmake|cmake" ;;
    sdl) echo "libsdl2-dev libsdl2-ttf-dev libpng-dev pkg-config|SDL2-devel SDL2_ttf-devel libpng-devel|sdl2 sdl2_ttf libpng pkgconf|sdl2 sdl2_ttf libpng pkg-config" ;;
    fonts) echo "fonts-quicksand fonts-dejavu-core|dejavu-sans-fonts|ttf-dejavu|" ;;
    alphabets) echo "fonts-wqy-microhei fonts-tlwg-loma-ttf|google-noto-sans-cjk-fonts google-noto-sans-thai-fonts|noto-fonts noto-fonts-cjk|" ;;
    xvfb) echo "xvfb xdotool libx11-dev libgl1-mesa-dri libgles2|xorg-x11-server-Xvfb xdotool libX11-devel mesa-dri-drivers|xorg-server-xvfb xdotool mesa|" ;;
    desktop) echo "openbox wmctrl bsdutils|openbox wmctrl util-linux-script|openbox wmctrl|" ;;
    keyboards) echo "locales x11-xkb-utils|glibc-locale-source setxkbmap|xorg-setxkbmap|" ;;
    linters) echo "clang-format clang-tidy|clang-tools-extra|clang|llvm" ;;
    clang) echo "clang libclang-rt-dev|clang compiler-rt|clang compiler-rt|llvm" ;;
    # The rest are for checks that are only made on Debian and its kin.
    cross) echo "gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user gcc-mingw-w64-x86-64-win32|||" ;;
    packaging) echo "git file dpkg-dev lintian desktop-file-utils appstream shared-mime-info mandoc|||" ;;
    windows) echo "g++-mingw-w64-x86-64-win32 libz-mingw-w64-dev dpkg-dev xz-utils patch|||" ;;
    wine) echo "wine wine64 unzip|||" ;;
    supertux) echo "supertux file dpkg-dev|||" ;;
    esac
}

has() {
    command -v "$1" >/dev/null 2>&1
}

# For systems without apt, where the names of packages cannot be asked after.
seems_present() {
    case $1 in
    compiler) has cc && has make ;;
    cmake) has cmake ;;
    sdl) has pkg-config && pkg-config --exists sdl2 SDL2_ttf ;;
    fonts) ! has fc-list || [ -n "$(fc-list 'DejaVu Sans')" ] ;;
    alphabets) ! has fc-list || { [ -n "$(fc-list :lang=ja)" ] && [ -n "$(fc-list :lang=th)" ]; } ;;
    xvfb) has Xvfb && has xdotool ;;
    desktop) has openbox && has wmctrl ;;
    keyboards) has localedef && has setxkbmap ;;
    linters) has clang-format && has clang-tidy ;;
    clang) has clang ;;
    esac
}

install_with_apt() {
    local need package missing=() sudo=()
    for need in "$@"; do
        for package in $(packages_for "$need" | cut -d'|' -f1); do
            [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
                missing+=("$package")
        done
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" != 0 ]; then
        if ! has sudo; then
            echo "As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        sudo=(sudo)
    fi
    echo "Installing with apt: ${missing[*]}" >&2
    # One unreachable source makes the update fail, though the packages may still be had.
    "${sudo[@]}" apt-get update -qq >&2 </dev/null || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

name_packages() {
    local need column command missing="" essential=false
    if has dnf; then
        column=2 command="sudo dnf install"
    elif has pacman; then
        column=3 command="sudo pacman -S"
    elif has brew; then
        column=4 command="brew install"
    else
        column=1 command="your package manager, for the likes of"
    fi
    for need in "$@"; do
        seems_present "$need" && continue
        missing="$missing $(packages_for "$need" | cut -d'|' -f$column)"
        case $need in fonts | alphabets | xvfb | desktop | keyboards) ;; *) essential=true ;; esac
    done
    [ -z "${missing// /}" ] || echo "Some packages are missing. Use: $command$missing" >&2
    ! $essential
}

# require NEED...
require() {
    if has apt-get && has dpkg-query; then
        install_with_apt "$@"
    else
        name_packages "$@"
    fi
}

processors() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}

# quietly COMMAND...: shows what it printed only if it fails.
quietly() {
    local log
    log=$("$@" 2>&1 </dev/null) && return
    echo "$log" >&2
    return 1
}

# build FOLDER TARGET [CMAKE_OPTION...]
build() {
    local folder=$1 target=$2
    shift 2
    [ -f "$folder/CMakeCache.txt" ] || echo "Building in $folder" >&2
    quietly cmake -S "$root" -B "$folder" "$@" &&
        quietly cmake --build "$folder" --target "$target" --parallel "$(processors)"
}
