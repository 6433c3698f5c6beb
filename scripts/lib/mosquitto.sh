# shellcheck shell=bash
# The MQTT broker of live scores. Sourced after tools.sh.

# shellcheck disable=SC2034 # The scripts that source this file print it.
NO_MOSQUITTO="Mosquitto is missing: install mosquitto with your system's package manager."

# Puts Mosquitto on the PATH, and fails if it is missing and cannot be installed. conda-forge's
# build is of no use, since it has no WebSockets.
find_mosquitto() {
  local folder=$TOOLS/mosquitto
  export PATH="$PATH:/usr/sbin:/usr/local/sbin:/opt/homebrew/sbin:$folder/usr/sbin:$folder/usr/bin"
  mosquitto_runs || { unpack_mosquitto "$folder" >&2 && mosquitto_runs; }
}

# Its help ends with an error status even where all is well.
mosquitto_runs() { [[ $(mosquitto -h 2>/dev/null) == "mosquitto version"* ]]; }

# Installing Debian's package would start a service, now and at each boot. So it is only unpacked,
# and the libraries that it needs are installed.
unpack_mosquitto() {
  [ "$(id -u)" = 0 ] && has apt-get || return 1
  step "Unpacking mosquitto in $1"
  rm -rf "$1" && mkdir -p "$1" && apt-get update -qq &&
    (cd "$1" && apt-get download -qq mosquitto) &&
    DEBIAN_FRONTEND=noninteractive apt-get satisfy -y -qq --no-install-recommends \
      "$(dpkg-deb --field "$1"/mosquitto_*.deb Depends)" &&
    dpkg-deb --extract "$1"/mosquitto_*.deb "$1"
}
