# shellcheck shell=bash
# Finds the tools that the scripts need, and installs the missing ones in the user's cache folder.
# Sourced by each script; leaves it at the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS=${FLIP_SET_MINE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/flip-set-mine}
TRUNK_VERSION=0.21.14
export PATH="$TOOLS/env/bin:$TOOLS/bin:$PATH"

has() { command -v "$1" >/dev/null; }

step() { printf '\n== %s\n' "$*" >&2; }

fail() {
  echo "$*" >&2
  exit 1
}

# conda_install FOLDER PACKAGE...: fails if there is no conda, or if it cannot install them.
conda_install() {
  local folder=$TOOLS/$1 conda
  shift
  for conda in micromamba mamba conda; do
    has "$conda" || continue
    step "Installing $* in $folder"
    rm -rf "$folder"
    "$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
    return
  done
  return 1
}

# need_program COMMAND PACKAGE: from conda-forge, else from the system under the same name.
need_program() {
  has "$1" && return
  export PATH="$PATH:$TOOLS/$1/bin"
  has "$1" || conda_install "$1" "$2" || need_system "$1" "${2%%[<>=]*}"
}

# need_system COMMAND PACKAGE...: only root installs system packages; anyone else is told which.
need_system() {
  has "$1" && return
  local command=$1
  shift
  if [ "$(id -u)" != 0 ] || ! has apt-get; then
    fail "$command is missing: install $* with your system's package manager, then run this again."
  fi
  step "Installing $*"
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

# Rust for wasm32, trunk, wasm-bindgen and the bundler. Trunk fetches wasm-opt itself where conda did not.
need_builder() {
  if ! has_wasm_target || ! has trunk; then
    conda_install env rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 \
      "trunk=$TRUNK_VERSION" binaryen=121 || install_with_rustup
    hash -r
  fi
  need_packages web
  # Panic messages name the sources of libraries, which must not publish the builder's home folder.
  # Cargo splits this variable at spaces.
  local sources=${CARGO_HOME:-$HOME/.cargo}/registry/src/
  [[ $sources == *" "* ]] ||
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=$sources="
  # The library and its command-line tool must be of the same version.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    step "Installing wasm-bindgen $version (a few minutes, once)"
    cargo install wasm-bindgen-cli --version "$version" --locked --debug --force \
      --bin wasm-bindgen --root "$TOOLS"
  fi
}

install_with_rustup() {
  if ! has_wasm_target; then
    has rustup || fail "Rust for WebAssembly is missing: install rustup or micromamba, then run this again."
    rustup target add wasm32-unknown-unknown
  fi
  has trunk || cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS"
}

# need_packages FOLDER: Node.js, and the packages of FOLDER/package.json.
need_packages() {
  need_program node 'nodejs>=20'
  need_system npm npm
  if [ ! "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ]; then
    step "Installing the packages of $1/"
    npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund >&2
  fi
}

# Node.js, and the tools that check the project.
need_node() {
  need_packages tests
  export PATH="$PWD/tests/node_modules/.bin:$PATH"
}

# Sets CHROMIUM, unless the user has.
need_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    has "$name" && break
    name=chromium
  done
  need_system "$name" chromium
  CHROMIUM=$(command -v "$name")
  export CHROMIUM
}
