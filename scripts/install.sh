# shellcheck shell=bash
# Installs the tools that ./dev uses. Each need_* function is quick once its work is done.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/rules_ods
BAZEL_VERSION=${BAZEL_VERSION:-7.7.1}
mkdir -p "$CACHE"

fail() {
  echo "dev: $*" >&2
  exit 1
}

command -v go >/dev/null || fail "Go is not on the PATH"

# step TITLE COMMAND... announces a command, and says every 30 seconds that it is still running.
step() {
  local title=$1 start=$SECONDS status=0
  shift
  echo "==> $title" >&2
  # The ticker reads a pipe that closes when the command ends.
  local ticker
  exec {ticker}> >(while read -r -t 30 || [ $? -gt 128 ]; do echo "    $title: $((SECONDS - start)) s" >&2; done)
  "$@" {ticker}>&- || status=$?
  exec {ticker}>&-
  return $status
}

# once DIR TITLE COMMAND... fills DIR, unless a run from any clone already has.
once() {
  local dir=$1
  shift
  [ ! -e "$dir/.done" ] || return 0
  (
    flock 9
    [ ! -e "$dir/.done" ] || exit 0
    rm -rf "$dir"
    step "$@" >&2 9>&- && mkdir -p "$dir" && touch "$dir/.done"
  ) 9>"$dir.lock" || fail "failed: $1"
}

digest() { sha256sum | cut -c1-12; }

need_debian() {
  local package missing=() sudo=()
  command -v dpkg-query >/dev/null || fail "this set-up needs Debian; elsewhere, use go test and your own Bazel"
  for package; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} != 0 ] || return 0
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  local apt=("${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  step "Updating Debian's package lists" "${apt[@]}" update >&2 &&
    step "Installing ${missing[*]}" "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 && return
  fail "could not install ${missing[*]}"
}

# need_conda DIR PACKAGE... installs packages of conda-forge in DIR. Callers put it first, since
# it is the one step that may need the user to act.
need_conda() {
  local dir=$1 client
  shift
  [ ! -e "$dir/.done" ] || return 0
  client=$(type -P micromamba mamba conda | head -n 1) || true
  [ -n "$client" ] || fail "installing $* needs micromamba, mamba or conda on the PATH, and Debian 12 has none of them.
Install one (the manual of the mamba project has the steps, under \"Micromamba Installation\") and run this again."
  once "$dir" "Installing $*" "$client" create --quiet --yes --prefix "$dir" --override-channels --channel conda-forge "$@"
}

need_mlir() {
  need_debian mlir-22-tools libmlir-22-dev llvm-22-dev llvm-22-tools clang-22 libclang-rt-22-dev lld-22 g++
}

need_linters() {
  local packages=(golangci-lint=2.12.2 buildifier=8.5.1)
  LINTERS=$CACHE/linters-$(digest <<<"${packages[*]}")/bin
  need_conda "${LINTERS%/bin}" "${packages[@]}"
  need_debian git shellcheck clang-format-22
}

# need_bazel sets BAZEL_PREFIX, and OFFLINE to the directory that offline-bazel.sh filled.
need_bazel() {
  local script=$ROOT/scripts/offline-bazel.sh rules_go gazelle
  BAZEL_PREFIX=$CACHE/bazel-$BAZEL_VERSION
  need_conda "$BAZEL_PREFIX" "bazel=$BAZEL_VERSION"
  need_debian git patch bazel-skylib bazel-rules-cc
  rules_go=$(declared_version rules_go) gazelle=$(declared_version gazelle)
  OFFLINE=$CACHE/offline-$({ cat "$script" && go env GOROOT GOVERSION GOMODCACHE && echo "$BAZEL_VERSION $rules_go $gazelle"; } | digest)
  once "$OFFLINE" "Preparing Bazel's modules" "$script" modules "$OFFLINE" "$BAZEL_PREFIX" "$rules_go" "$gazelle"
  local fetched
  fetched=$OFFLINE/go-$(digest <"$ROOT/go.mod")
  once "$fetched" "Fetching Go modules for Bazel" "$script" go "$OFFLINE" "$ROOT" "$fetched"
}

declared_version() { sed -n "s/^bazel_dep(name = \"$1\", version = \"\([^\"]*\)\".*/\1/p" "$ROOT/MODULE.bazel"; }

# A registry that holds this checkout alone. Unlike an override on the command line, it yields to
# a workspace's own git_override or archive_override.
need_registry() {
  REGISTRY=$CACHE/registry-$({ echo "$ROOT" && cat "$ROOT/MODULE.bazel"; } | digest)
  once "$REGISTRY" "Registering this checkout" "$ROOT/scripts/offline-bazel.sh" registry "$REGISTRY" "$ROOT"
}

bazel() {
  need_bazel
  need_mlir
  need_registry
  local dir=$PWD mode=bzlmod
  until [ "$dir" = / ] || [ -e "$dir/MODULE.bazel" ]; do
    if [ -e "$dir/WORKSPACE" ] || [ -e "$dir/WORKSPACE.bazel" ]; then mode=workspace && break; fi
    dir=$(dirname "$dir")
  done
  [[ " $* " != *" --noenable_bzlmod "* ]] || mode=workspace
  # conda's "bazel" wrapper splits quoted arguments.
  "$BAZEL_PREFIX/bin/bazel-real" --bazelrc="$OFFLINE/$mode.rc" --bazelrc="$REGISTRY/registry.rc" "$@"
}
