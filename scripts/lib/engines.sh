# shellcheck shell=bash
# The browsers of tests/browser/engines.spec.mjs. Sourced after tools.sh.

# They weigh hundreds of megabytes, so only CI installs them; elsewhere their journey is skipped.
need_other_engines() {
  export PATH="$PATH:$TOOLS/geckodriver/bin"
  [ "${CI:-}" = true ] || return 0
  # The recommended packages would add a desktop's services and fonts.
  need_system WebKitWebDriver webkit2gtk-driver --no-install-recommends
  need_system Xvfb xvfb --no-install-recommends
  has firefox || need_system firefox-esr firefox-esr --no-install-recommends
  need_program geckodriver geckodriver
}
