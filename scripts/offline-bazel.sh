#!/bin/bash
# Lets Bazel build with package registries and no internet, by overriding modules from outside
# the checkout, so that MODULE.bazel and WORKSPACE stay the ordinary ones. ./dev calls it:
#   modules OUT BAZEL_PREFIX RULES_GO_VERSION GAZELLE_VERSION   writes OUT/{bzlmod,workspace}{,-go}.rc
#   go OUT CHECKOUT WORK                                        fills Go's module cache for Bazel
set -euo pipefail
task=$1 OUT=$2
shift 2
MODULES=$OUT/modules
mkdir -p "$OUT"
cd "$OUT"

# put FILE appends standard input to a file of a module.
put() {
  mkdir -p "$(dirname "$MODULES/$1")"
  cat >>"$MODULES/$1"
}

# declare_module NAME DEP...
declare_module() {
  local name=$1 dep
  shift
  put "$name/WORKSPACE" </dev/null
  put "$name/BUILD" </dev/null
  {
    echo "module(name = \"$name\")"
    for dep; do echo "bazel_dep(name = \"$dep\")"; done
  } >"$MODULES/$name/MODULE.bazel"
}

# copy_go_module PATH@VERSION DIR
copy_go_module() {
  go mod download "$1"
  cp -r --no-preserve=mode "$(go list -m -f '{{.Dir}}' "$1")" "$2"
}

# rules_go and Gazelle are Go modules.
go_rules() {
  local rules_go=$1 gazelle=$2 v2=github.com/bazel-contrib/bazel-gazelle/v2
  copy_go_module "github.com/bazelbuild/rules_go@v$rules_go" "$MODULES/rules_go"
  copy_go_module "github.com/bazelbuild/bazel-gazelle@v$gazelle" "$MODULES/gazelle"
  # Go's archives leave out nested modules and the executable bit.
  copy_go_module "$v2@$(awk -v path=$v2 '$1 == path {print $2}' "$MODULES/gazelle/go.mod")" "$MODULES/gazelle/v2"
  cp -n "$MODULES"/gazelle/{,v2/}go.sum # Gazelle checks that its list of sources is complete
  find "$MODULES" \( -name '*.sh' -o -name '*.bash' \) -exec chmod +x {} +
  # The Bazel Central Registry stamps the version too; without it Gazelle runs its v2 command.
  sed -i "0,/version = \"\"/s//version = \"$gazelle\"/" "$MODULES/gazelle/MODULE.bazel"
  sed -i "/^gazelle_binary_test_suite()/d" "$MODULES/gazelle/internal/BUILD.bazel" # too new for Debian's skylib
  # The host's Go becomes the default SDK, so that no workspace has to mention it.
  sed -i '/^go_sdk.from_file(/,/^)/d; /^    "go_default_sdk",$/d' "$MODULES/rules_go/MODULE.bazel"
  put rules_go/MODULE.bazel <<END
new_local_repository = use_repo_rule("@bazel_tools//tools/build_defs/repo:local.bzl", "new_local_repository")
new_local_repository(name = "host_go", path = "$(go env GOROOT)", build_file_content = "")
go_sdk.wrap(root_file = "@host_go//:VERSION", version = "$(go env GOVERSION | cut -c3-)")
END
}

# platforms comes with Bazel, skylib and rules_cc with Debian. All are older than rules_go expects.
packaged_rules() {
  local install=$1 rule
  cp -r "$install/platforms" "$MODULES/platforms"
  declare_module platforms rules_license
  put platforms/MODULE.bazel <<<'use_repo(use_extension("//host:extension.bzl", "host_platform"), "host_platform")'
  put platforms/os/BUILD <<<'constraint_value(name = "aix", constraint_setting = ":os")'
  put platforms/cpu/BUILD <<<'constraint_value(name = "loongarch64", constraint_setting = ":cpu")'

  cp -rL "$(dpkg -L bazel-skylib | grep 'tools/skylib$')" "$MODULES/bazel_skylib"
  declare_module bazel_skylib platforms
  sed -i 's/^    attrs = {$/&"scope": attr.string(),/
          /config.string(/!s/^    build_setting = .*/&attrs = {"scope": attr.string()},/' "$MODULES/bazel_skylib/rules/common_settings.bzl"

  cp -rL "$(dpkg -L bazel-rules-cc | grep 'rules/cc$')" "$MODULES/rules_cc"
  # Bazel refuses to override a module that nothing depends on, and a release lacks rules_go.
  declare_module rules_cc bazel_skylib platforms bazel_features package_metadata rules_proto rules_shell
  put rules_cc/cc/common/BUILD </dev/null
  put rules_cc/cc/common/cc_common.bzl <<<$'load("//cc:defs.bzl", _x = "cc_common")\ncc_common = _x'
  put rules_cc/cc/common/cc_info.bzl <<<$'load("//cc:defs.bzl", _x = "CcInfo")\nCcInfo = _x'
  for rule in cc_library cc_binary cc_test cc_import; do put "rules_cc/cc/$rule.bzl" <<<"$rule = native.$rule"; done
  sed -i 's/^def find_cc_toolchain(ctx):/def find_cc_toolchain(ctx, mandatory = True):/
          s/^        if toolchain_info == None:/        if toolchain_info == None and not mandatory:\n            return None\n&/' "$MODULES/rules_cc/cc/find_cc_toolchain.bzl"
}

# Modules that must exist, and of which little or nothing is used.
stand_ins() {
  local name noop='(name, visibility = None, **_): native.filegroup(name = name, visibility = visibility, applicable_licenses = [])'
  for name in apple_support bazel_features buildozer package_metadata protobuf rules_java rules_license rules_proto rules_python rules_shell zlib; do
    declare_module $name
  done
  for name in package_metadata/{providers,rules} rules_java/java rules_license/rules rules_python/python rules_shell/shell; do
    put "$name/BUILD" </dev/null
  done
  for name in sh_binary sh_test; do put rules_shell/shell/$name.bzl <<<"$name = native.$name"; done
  for name in license package_info; do put rules_license/rules/$name.bzl <<<"def $name$noop"; done
  put package_metadata/rules/package_metadata.bzl <<<"def package_metadata$noop"
  put package_metadata/providers/package_metadata_info.bzl <<<'PackageMetadataInfo = provider()'
  put rules_java/java/extensions.bzl <<<'toolchains = module_extension(lambda ctx: None)'
  put rules_python/python/defs.bzl <<<$'py_binary = native.py_binary\npy_test = native.py_test'
  put bazel_features/features.bzl <<'END'
bazel_features = struct(
    external_deps = struct(extension_metadata_has_reproducible = True, module_extension_has_os_arch_dependent = True),
    rules = struct(instrumented_files_info_has_baseline_coverage_files = False),
)
END
}

# Bazel 9 has no C++ or shell rules of its own, and Debian's rules_cc only forwards to those.
# A C++ target fails here, so that none can seem to pass.
bazel9_stand_ins() {
  local name
  echo 'CcInfo = provider()' >"$MODULES/rules_cc/cc/common/cc_info.bzl"
  for name in cc_library cc_binary cc_test cc_import; do
    echo "def $name(name, **_): native.alias(name = name, actual = 'no C++ rules offline')" >"$MODULES/rules_cc/cc/$name.bzl"
  done
  sed -i '/attributes.remove(/d' "$MODULES/bazel_skylib/lib/structs.bzl"
  put apple_support/xcode/BUILD </dev/null
  put apple_support/xcode/xcode_config.bzl <<<'def xcode_config(name, **_): native.filegroup(name = name, visibility = ["//visibility:public"])'
  echo 'def sh_test(**_): pass' >"$MODULES/rules_shell/shell/sh_test.bzl"
  put rules_shell/shell/BUILD <<<'toolchain_type(name = "toolchain_type", visibility = ["//visibility:public"])'
  put rules_shell/shell/runfiles/BUILD <<<'exports_files(["runfiles"])'
  put rules_shell/shell/runfiles/runfiles <<'END'
RUNFILES_DIR=${RUNFILES_DIR:-$0.runfiles}
rlocation() { echo "$RUNFILES_DIR/$1"; }
runfiles_export_envvars() { export RUNFILES_DIR; }
END
  cat >"$MODULES/rules_shell/shell/sh_binary.bzl" <<'END'
def _impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.symlink(output = script, target_file = ctx.files.srcs[0], is_executable = True)
    needed = [target[DefaultInfo].default_runfiles for target in ctx.attr.srcs + ctx.attr.data + ctx.attr.deps]
    library = {"bazel_tools/tools/bash/runfiles/runfiles.bash": file for file in ctx.files.deps[:1]}
    return DefaultInfo(executable = script, runfiles = ctx.runfiles(ctx.files.data, root_symlinks = library).merge_all(needed))

sh_binary = rule(_impl, executable = True, attrs = {name: attr.label_list(allow_files = True) for name in ("srcs", "data", "deps")})
END
}

common_rc() {
  local prefix=$1 install=$2
  echo 'block *' >downloader.cfg
  cat <<END
startup --install_base="$install"
startup --server_javabase="$prefix/lib/jvm"
startup --host_jvm_args=-XX:TieredStopAtLevel=1
startup --max_idle_secs=900
common --experimental_downloader_config="$OUT/downloader.cfg"
END
}

go_rc() {
  cat <<END
common --repo_env=GOPROXY="file://$(go env GOMODCACHE)/cache/download"
common --repo_env=GOSUMDB=off
common --repo_env=GO_REPOSITORY_USE_HOST_CACHE=1
END
}

# bzlmod_rc SEPARATOR, which ends a module's canonical repository name.
bzlmod_rc() {
  local dir name rc
  # Pure Go lets every configuration share one build of Go's standard library.
  echo "build --@@rules_go$1//go/config:pure" >>bzlmod-go.rc
  for dir in "$MODULES"/*; do
    name=${dir##*/} rc=bzlmod.rc
    [[ $name != rules_go && $name != gazelle ]] || rc=bzlmod-go.rc
    echo "common --override_module=\"$name=$dir\"" >>$rc
  done
}

workspace_rc() {
  local name
  for name in bazel_skylib platforms rules_cc rules_shell rules_license package_metadata rules_python; do
    echo "common --override_repository=\"$name=$MODULES/$name\""
  done
}

workspace_go_rc() {
  local pair name
  echo "build --@io_bazel_rules_go//go/config:pure"
  echo "common --override_repository=\"io_bazel_rules_go=$MODULES/rules_go\""
  echo "common --override_repository=\"bazel_gazelle=$MODULES/gazelle\""
  # rules_go would take these Go modules from GitHub, and add BUILD files by its own patches.
  for pair in org_golang_x_tools=tools@v0.30.0 org_golang_x_sys=sys@v0.30.0 org_golang_x_tools_go_vcs=tools/go/vcs@v0.1.0-deprecated; do
    name=${pair%=*}
    copy_go_module "golang.org/x/${pair#*=}" "$name"
    touch "$name/WORKSPACE"
    patch -s -f -p1 -d "$name" <"$MODULES/rules_go/third_party/$name-gazelle.patch" >&2
    echo "common --override_repository=\"$name=$OUT/$name\""
  done
}

case $task in
  modules)
    installs=("$1"/share/bazel/install/*/) # conda's own copy, whose helpers find their libraries
    mkdir "$MODULES"
    go_rules "$2" "$3"
    packaged_rules "${installs[0]%/}"
    stand_ins
    separator='~'
    if [[ $(<"${installs[0]}/build-label.txt") != 7.* ]]; then
      separator=+
      bazel9_stand_ins
    fi
    common_rc "$1" "${installs[0]%/}" | tee bzlmod.rc >workspace.rc
    go_rc | tee bzlmod-go.rc >workspace-go.rc
    bzlmod_rc "$separator"
    workspace_rc >>workspace.rc
    workspace_go_rc >>workspace-go.rc
    ;;
  go)
    # go_deps selects versions over all these go.mod files, go_repository by Gazelle's alone.
    mkdir "$2"
    cd "$2"
    go work init "$1" "$MODULES"/{gazelle,gazelle/v2,rules_go}
    go list -m all >/dev/null
    go mod download github.com/{bazelbuild/buildtools,bmatcuk/doublestar/v4,google/go-cmp,pmezard/go-difflib} golang.org/x/{mod,sync,sys,tools,tools/go/vcs}
    go -C "$1" mod download
    go -C "$MODULES/gazelle" mod download
    ;;
esac
