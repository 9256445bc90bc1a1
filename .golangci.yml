version: "2"
run:
  tests: true
  build-tags: [matrix]
linters:
  default: standard
  enable: [depguard, errorlint, gocognit, misspell, nolintlint, unconvert]
  settings:
    gocognit:
      min-complexity: 40
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      dot-import-whitelist:
        - github.com/onsi/ginkgo/v2
        - github.com/onsi/gomega
        - github.com/clconform/clconform/internal/rig
        - github.com/clconform/clconform/internal/elementwise
    depguard:
      rules:
        unsafe-only-in-the-binding:
          files: ["!**/internal/cl/**"]
          deny:
            - {pkg: unsafe, desc: only internal/cl may use unsafe}
            - {pkg: github.com/ebitengine/purego, desc: only internal/cl calls drivers}
        readers-know-no-driver:
          files: ["**/results/*.go", "**/quirks/*.go", "**/internal/grid/**", "**/internal/report/**", "**/internal/diff/**", "**/internal/baseline/**", "**/internal/lookup/**", "!$test"]
          deny:
            - {pkg: github.com/onsi, desc: results and their readers know nothing of Ginkgo}
            - {pkg: github.com/clconform/clconform/internal/cl, desc: results and their readers know nothing of drivers}
            - {pkg: github.com/clconform/clconform/internal/rig, desc: results and their readers know nothing of specs}
            - {pkg: github.com/clconform/clconform/internal/runner, desc: data flows from the runner to results}
            - {pkg: github.com/clconform/clconform/matrix, desc: results and their readers know nothing of drivers}
            - {pkg: github.com/clconform/clconform/suites, desc: results and their readers know nothing of specs}
        suites-know-no-process:
          files: ["**/suites/**", "!$test"]
          deny:
            - {pkg: os, desc: a suite knows nothing of processes or files}
            - {pkg: github.com/clconform/clconform/matrix, desc: a suite knows nothing of vendors}
            - {pkg: github.com/clconform/clconform/quirks, desc: a suite knows nothing of known bugs}
            - {pkg: github.com/clconform/clconform/internal/runner, desc: a suite knows nothing of processes}
        supervisor-loads-no-driver:
          files: ["**/internal/runner/*.go", "**/matrix/*.go", "!$test"]
          deny:
            - {pkg: github.com/clconform/clconform/internal/cl, desc: only a worker loads a driver}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
