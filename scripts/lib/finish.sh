# shellcheck shell=bash
# Trunk runs this on each build, before it becomes dist/: it trims the site, then derives the
# service worker and the one-file edition from the final bytes.

set -euo pipefail
cd "$TRUNK_STAGING_DIR"

WASM=flip-set-mine_bg.wasm
GLUE=flip-set-mine.js
# What a visit loads besides the page, and so what the service worker keeps.
FILES=(boot.js "$GLUE" "$WASM" app.css icon.svg app.webmanifest)
# For sed: JavaScript without its indentation and its comment lines.
BARE=(-e 's/^ +//' -e '/^(\/\*|\*|\/\/|$)/d')

# edit FILE SED-ARGUMENT...: BSD and GNU sed disagree on -i.
edit() {
  sed -E "${@:2}" "$1" >edited
  mv edited "$1"
}

digest() { echo "sha256-$(openssl dgst -sha256 -binary | openssl base64 -A)"; }

# One request, which also compresses better than several.
join_style_sheets() {
  local sheet
  grep -oE '[a-z-]+\.css' index.html | while read -r sheet; do
    cat "$sheet"
    rm "$sheet"
  done >joined
  mv joined app.css
  edit index.html -e 's/<link[^>]*(stylesheet|data-trunk)[^>]*>//g' \
    -e 's/<\/title>/&<link rel="stylesheet" href="app.css">/'
}

# optimise ARGUMENT...: wasm-opt, for the features that Rust uses.
optimise() {
  # Where wasm-opt is not installed, trunk has just downloaded its own.
  local folder
  for folder in "${XDG_CACHE_HOME:-$HOME/.cache}"/trunk/wasm-opt-*/bin "$HOME"/Library/Caches/*trunk*/wasm-opt-*/bin; do
    PATH=$PATH:$folder
  done
  wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int "$@"
}

# Each import's name ends in a hash that does not compress, and stands in both files. The lines
# stay as they are, because the workers' script is made from them.
trim_scripts() {
  # wasm-opt shortens only the imports of a module named "env", and prints "old => new" for each.
  optimise --quiet --emit-text "$WASM" -o - | sed -E 's/^ \(import "[^"]*"/(import "env"/' >module.wat
  optimise --minify-imports module.wat -o "$WASM" |
    sed -E 's/(.*) => (.*)/s\/^ *\1:\/\2:\//' >renames
  edit "$GLUE" -f renames -e 's/"\.\/flip-set-mine_bg\.js":/env:/' "${BARE[@]}"
  rm renames module.wat
  edit boot.js "${BARE[@]}"
}

# Rebuilding the control flow finds what trunk's own round of wasm-opt leaves. Inlining a function
# into its only caller makes the module shorter, but heavier once compressed. This comes
# last, because any later rewriting would undo part of the gain.
trim_module() {
  optimise --one-caller-inline-max-function-size=0 --low-memory-unused \
    --flatten --rereloop -Oz -Oz "$WASM" -o "$WASM"
}

write_service_worker() {
  local file digests=""
  for file in "${FILES[@]}"; do digests+="\"$file\":\"$(digest <"$file")\","; done
  RELEASE=$({ echo "$digests" && cat index.html sw.js; } | openssl dgst -sha256 -r | cut -c1-16)
  edit index.html -e "s/UNBUILT/$RELEASE/"
  edit sw.js -e "s/UNBUILT/$RELEASE/" -e "s|^const FILES = \{|&$digests|"
  edit sw.js "${BARE[@]}"
}

# From file://, modules and fetch fail, so the scripts are classic and everything is inline.
write_one_file() {
  sed -E -e '/import\.meta|^export \{/d' -e 's/^export //' "$GLUE" >inline.js
  echo 'globalThis.inlineApp = { default: __wbg_init, mountPage };' >>inline.js
  local scripts style
  scripts="'$(digest <inline.js)' '$(digest <boot.js)'"
  style="'$(digest <app.css)'"
  {
    sed -E -e "s|script-src 'self'|script-src $scripts|" -e "s|style-src 'self'|style-src $style|" \
      -e "s/ (connect|manifest)-src 'self';//g" -e "s/ 'self'//g" \
      -e 's/<link[^>]*>|<script[^>]*><\/script>|<\/body>|<\/html>//g' \
      -e "s|</title>|&<link rel=\"icon\" href=\"data:image/svg+xml;base64,$(openssl base64 -A <icon.svg)\">|" index.html
    printf '<style>' && cat app.css && printf '</style>'
    printf '<script id="module" type="application/wasm">' && openssl base64 -A <"$WASM" && printf '</script>'
    printf '<script id="glue">' && cat inline.js && printf '</script>'
    printf '<script>' && cat boot.js && printf '</script>'
  } >flip-set-mine.html
  rm inline.js
}

join_style_sheets
if [ "$TRUNK_PROFILE" = release ]; then
  trim_scripts
  trim_module
fi
write_service_worker
write_one_file
