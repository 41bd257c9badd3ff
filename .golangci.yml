version: "2"
run:
  build-tags: [long]
  allow-parallel-runners: true
linters:
  default: standard
  enable: [errorlint, misspell, unconvert]
  exclusions:
    presets: [std-error-handling]
    rules:
      # The extension is written to Gazelle's v1 API, which v2 runs. The v2 API is still changing.
      - path: ^(release/)?gazelle/
        text: "should be inlined|SA1019: .*bazel-gazelle/v2"
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
