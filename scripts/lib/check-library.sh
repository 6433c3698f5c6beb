#!/usr/bin/env bash
# Runs the Rust example of docs/api.md in a crate outside the checkout, which depends first on the
# package, then on a git URL. Both hold the files as they are now, committed or not.
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "$0")/tools.sh"

need_system git git
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
# Kept between runs for the dependencies, and apart from the checkout's own builds.
export CARGO_TARGET_DIR=$PWD/target/library CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false

# from_docs LANGUAGE: the code block in that language.
from_docs() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" docs/api.md | sed '1d;$d'; }

# dependent COMMAND ARGUMENT...: runs Cargo on the outside crate.
dependent() { cargo "$1" --quiet --manifest-path "$outside/dependent/Cargo.toml" "${@:2}"; }

# run_example SOURCE: SOURCE replaces the manual's `git = "URL"`.
run_example() {
  mkdir -p "$outside/dependent/src"
  from_docs rust >"$outside/dependent/src/main.rs"
  {
    printf '[package]\nname = "dependent"\nedition = "2024"\n[workspace]\n'
    from_docs toml | sed "s|git = \"URL\"|$1|"
  } >"$outside/dependent/Cargo.toml"
  # The same versions as here, so that no one else's release can fail this check.
  cp Cargo.lock "$outside/dependent"
  dependent run
}

check_package() {
  local package=$outside/package
  rm -rf "$CARGO_TARGET_DIR/package"
  cargo package --quiet --locked --allow-dirty --no-verify
  mkdir "$package"
  # With the archive's own old dates, Cargo would take the last run's build for fresh.
  tar -xzmf "$CARGO_TARGET_DIR"/package/*.crate -C "$package" --strip-components 1
  # The practical's Python is compiled into the crate, or run by its tests.
  if find "$package" -type f -not -path '*/practical/python/*.py' | grep -E '\.(css|m?js|png|svg|sh|py)$'; then
    fail "The package holds the files above, which Cargo has no use for."
  fi
  cargo check --quiet --manifest-path "$package/Cargo.toml" --all-targets
  cargo check --quiet --manifest-path "$package/Cargo.toml" --target wasm32-unknown-unknown
  run_example "path = \"$package\""
}

check_bare_engines() {
  local crates
  dependent check --target wasm32-unknown-unknown
  crates=$(dependent tree --target wasm32-unknown-unknown)
  [[ $crates != *wasm-bindgen* ]] || fail "Without its default feature, the crate still needs wasm-bindgen."
}

check_git_url() {
  local repository=$outside/flip-set-mine.git
  (
    export GIT_DIR=$repository GIT_INDEX_FILE=$outside/index GIT_CONFIG_GLOBAL=/dev/null
    git init --quiet --bare
    git --work-tree . add --all
    git --work-tree . -c user.name=test -c user.email= commit --quiet --message Snapshot
  )
  run_example "git = \"file://$repository\""
}

check_package
check_bare_engines
check_git_url
# Each run's folder is new, so its builds would pile up.
dependent clean --package flip-set-mine --package dependent
echo "The crate works as a package and through a git URL."
