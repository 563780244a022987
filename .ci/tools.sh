# Installs what the CI scripts need, once. Source it from the repository's root.

tools=${GENTLECAM_TOOLS:-$HOME/.cache/gentlecam}
mkdir -p "$tools"

# Usage: need_apt PACKAGE...    The locks here let parts run side by side.
need_apt() (
  exec 9>"$tools/apt.lock" && flock 9
  dpkg -s "$@" >/dev/null 2>&1 && return
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
)

# Usage: need_conda NAME PACKAGE...    The environment is $tools/NAME.
need_conda() (
  exec 9>"$tools/conda.lock" && flock 9
  local prefix=$tools/$1
  shift
  [ -d "$prefix/bin" ] || micromamba create -q -y -p "$prefix" -c conda-forge "$@"
)

# Usage: need_cargo PROGRAM [FLAG...]
need_cargo() {
  command -v "$1" >/dev/null || cargo install -q --debug "$@"
}

# Runs a command on a Rust that has the wasm target, and the sources to build `core` for chips.
with_cross_rust() {
  need_conda rust-cross rust=1.96.0 rust-src=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 >&2
  PATH=$tools/rust-cross/bin:$PATH "$@"
}

# Runs a command on the oldest supported Rust, which also has the aarch64 target.
with_oldest_rust() {
  need_conda rust-msrv rust=1.85.0 rust-std-aarch64-unknown-linux-gnu=1.85.0 >&2
  PATH=$tools/rust-msrv/bin:$PATH "$@"
}

fail() {
  echo "$1" >&2
  exit 1
}

heading() {
  printf '\n== %s (at %d s)\n' "$1" "$SECONDS"
}
