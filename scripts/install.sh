# shellcheck shell=bash
# Installs the tools that ./dev uses. Each need_* function is quick once its work is done.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/rules_ods
BAZEL_VERSION=${BAZEL_VERSION:-7.7.1}
BAZELISK_VERSION=1.27.0 # later ones need a newer Go than ours does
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
  command -v dpkg-query >/dev/null || { echo "dev: this is not Debian, so install these yourself: $*" >&2 && return; }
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

first_on_path() { type -P "$@" | head -n 1 || true; }
conda_client() { first_on_path micromamba mamba conda; }
has_conda() { [ -n "$(conda_client)" ]; }

# need_conda DIR PACKAGE... installs packages of conda-forge in DIR.
need_conda() {
  local dir=$1
  shift
  once "$dir" "Installing $*" "$(conda_client)" create --quiet --yes --prefix "$dir" --override-channels --channel conda-forge "$@"
}

# need_go_program DIR PACKAGE@VERSION installs a Go program in DIR/bin.
need_go_program() { once "$1" "Installing $2" env GOBIN="$1/bin" go install "$2"; }

need_mlir() {
  need_debian mlir-22-tools libmlir-22-dev llvm-22-dev llvm-22-tools clang-22 libclang-rt-22-dev lld-22 g++ python3 gdb
}

# need_oldest_mlir sets OLDEST_MLIR to a prefix that has the oldest supported version.
need_oldest_mlir() {
  OLDEST_MLIR=$CACHE/mlir-21.1.8
  need_conda "$OLDEST_MLIR" mlir=21.1.8 llvmdev=21.1.8
}

# need_oldest_gxx exports ODS_OLDEST_GXX, a g++ of the oldest series that LLVM supports.
need_oldest_gxx() {
  need_conda "$CACHE/gxx-7.5.0" gxx_impl_linux-64=7.5.0
  export ODS_OLDEST_GXX=$CACHE/gxx-7.5.0/bin/x86_64-conda_cos6-linux-gnu-g++
}

# need_linters sets GOLANGCI_LINT and BUILDIFIER.
# shellcheck disable=SC2034
need_linters() {
  local golangci=2.12.2 buildifier=8.5.1 dir
  if has_conda; then
    dir=$CACHE/linters-$(digest <<<"golangci-lint=$golangci buildifier=$buildifier")
    need_conda "$dir" golangci-lint=$golangci buildifier=$buildifier
    GOLANGCI_LINT=$dir/bin/golangci-lint BUILDIFIER=$dir/bin/buildifier
  else
    need_go_program "$CACHE/golangci-lint-$golangci" github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$golangci
    # Its releases are not versions of its Go module.
    buildifier=$(go -C "$ROOT" list -m -f '{{.Version}}' github.com/bazelbuild/buildtools)
    need_go_program "$CACHE/buildifier-$buildifier" "github.com/bazelbuild/buildtools/buildifier@$buildifier"
    GOLANGCI_LINT=$CACHE/golangci-lint-$golangci/bin/golangci-lint BUILDIFIER=$CACHE/buildifier-$buildifier/bin/buildifier
  fi
  need_debian git shellcheck clang-format-22
}

# need_bazel sets BAZEL to a command that runs Bazel with the project's settings. With a conda client
# that Bazel needs no internet. Without one it is the Bazel on the PATH, or else bazelisk.
need_bazel() {
  local program offline='' dir
  program=$(first_on_path bazel bazelisk)
  if has_conda; then
    need_offline_bazel
    # conda's "bazel" wrapper splits quoted arguments.
    program=$BAZEL_PREFIX/bin/bazel-real offline=$OFFLINE
  elif [ -z "$program" ]; then
    need_go_program "$CACHE/bazelisk-$BAZELISK_VERSION" "github.com/bazelbuild/bazelisk@v$BAZELISK_VERSION"
    program=$CACHE/bazelisk-$BAZELISK_VERSION/bin/bazelisk
  fi
  dir=$CACHE/command-$({ echo "$ROOT $program $offline $BAZEL_VERSION" && declare -f write_bazel_command; } | digest)
  once "$dir" "Setting Bazel up for this checkout" write_bazel_command "$dir" "$program" "$offline"
  BAZEL=$dir/bazel
}

write_bazel_command() {
  local dir=$1
  mkdir "$dir"
  # Path mapping lets every configuration share the generated files, and one build of Go's standard library.
  cat >"$dir/common.rc" <<END
startup --output_user_root="$CACHE/output"
common --lockfile_mode=off
build --disk_cache="$CACHE/actions"
build --incompatible_strict_action_env
build --experimental_output_paths=strip
END
  echo "common --noenable_workspace" >"$dir/bzlmod.rc"
  echo "common --noenable_bzlmod --enable_workspace" >"$dir/workspace.rc"
  echo "common --override_module=\"rules_ods=$ROOT\"" >"$dir/checkout.rc"
  # bazelisk reads the version, and the programs that call Bazel again read the command.
  printf '#!/bin/bash\nUSE_BAZEL_VERSION=%q BAZEL=%q exec %q %q %q %q "$@"\n' \
    "$BAZEL_VERSION" "$dir/bazel" "$ROOT/scripts/bazel.sh" "$2" "$dir" "$3" >"$dir/bazel"
  chmod +x "$dir/bazel"
}

# need_offline_bazel sets BAZEL_PREFIX, and OFFLINE to the directory that offline-bazel.sh filled.
need_offline_bazel() {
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

bazel() {
  need_bazel
  need_mlir
  "$BAZEL" "$@"
}
