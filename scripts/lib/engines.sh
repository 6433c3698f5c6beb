# shellcheck shell=bash
# The browsers of tests/browser/engines.spec.mjs. Sourced after tools.sh.

# They weigh hundreds of megabytes, so only CI installs them; elsewhere their journey is skipped.
need_other_engines() {
  export PATH="$PATH:$TOOLS/geckodriver/bin"
  [ "${CI:-}" = true ] || return 0
  need_system WebKitWebDriver webkit2gtk-driver
  need_system Xvfb xvfb
  has firefox || need_system firefox-esr firefox-esr
  need_program geckodriver geckodriver
}
