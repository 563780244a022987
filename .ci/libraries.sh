# shellcheck shell=bash disable=SC2034
# Builds and installs the C libraries and the npm package, for what uses them as a game would. Source it after tools.sh.

root=$PWD
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
scene=$root/bindings/course.toml
strict=(-std=c11 -g -Wall -Wextra -Wpedantic -Werror)

export GENTLECAM_PREFIX=$work/prefix
export CMAKE_PREFIX_PATH=$GENTLECAM_PREFIX PKG_CONFIG_PATH=$GENTLECAM_PREFIX/lib/pkgconfig

need_libraries() {
  [ -d "$GENTLECAM_PREFIX" ] && return
  need_apt cmake make pkg-config valgrind
  cmake -S bindings/c -B "$work/build" -DGENTLECAM_CARGO_DIR="$target" -DCMAKE_INSTALL_LIBDIR=lib >/dev/null
  CARGO_TERM_QUIET=true cmake --build "$work/build" >/dev/null
  cmake --install "$work/build" --prefix "$GENTLECAM_PREFIX" >/dev/null
}

with_libraries() {
  LD_LIBRARY_PATH=$GENTLECAM_PREFIX/lib "$@"
}

declared_functions() {
  grep -oP '^\w+ \Kgentlecam_\w+' bindings/c/include/gentlecam.h
}

# Usage: compile SOURCE NAME [FLAG...]
compile() {
  local flags
  read -ra flags < <(pkg-config --cflags --libs gentlecam)
  gcc "${strict[@]}" "$1" -o "$work/$2" "${flags[@]}" "${@:3}"
}

# Usage: same_course NAME COMMAND...    The course is on its standard input, and in $work/course.txt.
same_course() {
  [ -f "$work/expected.txt" ] || cargo run -q --locked -p gentlecam-capi --example course "$work"
  "${@:2}" <"$work/course.txt" >"$work/answers.txt"
  diff "$work/expected.txt" "$work/answers.txt" | head -n 8 || fail "$1 differs from Rust."
  echo "$1: the same $(wc -l <"$work/answers.txt") answers as Rust"
}

export npm_config_audit=false npm_config_fund=false npm_config_loglevel=error

# Leaves gentlecam-*.tgz in $work.
pack_for_npm() (
  cd "$root/bindings/js" || exit
  npm ci --ignore-scripts >/dev/null
  CARGO_TERM_QUIET=true CARGO_TARGET_DIR=$target/wasm with_cross_rust npm pack --pack-destination "$work" >/dev/null
)
