version: "2"

run:
  tests: true

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam

  exclusions:
    presets:
      - std-error-handling # Close, Flush and printing

  settings:
    nolintlint:
      require-explanation: true
      require-specific: true

    revive:
      rules:
        - name: exported
          arguments: [disableStutteringCheck]
        - name: package-comments

    # Imports point down: cli and app, then the applications, then the backbone.
    # A name matches as a prefix, so "x$" is the package and "x/" those below it.
    depguard:
      rules:
        applications-do-not-read-config:
          files:
            - "**/internal/crawl/**"
            - "**/internal/news/**"
            - "**/internal/shop/**"
            - "!**/internal/shop/shoptest/**"
            - "!$test"
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal/config$, desc: an application is handed its settings }
            - { pkg: github.com/pabal-dev/pabal/internal/config/, desc: an application is handed its settings }

        only-crawl-imports-crawl:
          files:
            - "**/internal/**"
            - "!**/internal/crawl/**"
            - "!**/internal/app/**"
            - "!**/internal/cli/**"
            - "!**/internal/console/**"
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal/crawl$, desc: only app, cli and console know the applications }
            - { pkg: github.com/pabal-dev/pabal/internal/crawl/, desc: only app, cli and console know the applications }

        only-news-imports-news:
          files:
            - "**/internal/**"
            - "!**/internal/news/**"
            - "!**/internal/app/**"
            - "!**/internal/cli/**"
            - "!**/internal/console/**"
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal/news$, desc: only app, cli and console know the applications }
            - { pkg: github.com/pabal-dev/pabal/internal/news/, desc: only app, cli and console know the applications }

        only-shop-imports-shop:
          files:
            - "**/internal/**"
            - "!**/internal/shop/**"
            - "!**/internal/app/**"
            - "!**/internal/cli/**"
            - "!**/internal/console/**"
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal/shop$, desc: only app, cli and console know the applications }
            - { pkg: github.com/pabal-dev/pabal/internal/shop/, desc: only app, cli and console know the applications }

        shop-services-share-only-events:
          files:
            - "**/internal/shop/*/**"
            - "!**/internal/shop/shoptest/**"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/pabal-dev/pabal/internal/shop/event$
            - github.com/pabal-dev/pabal/internal/shop/notification/
            - github.com/pabal-dev/pabal/internal/shop/payment/
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal/shop, desc: a service knows the others by their events alone }

        nothing-imports-the-top:
          files:
            - "**/internal/**"
            - "!**/internal/shop/shoptest/**"
            - "!**/internal/console/*_test.go"
            - "!**/internal/app/**"
            - "!**/internal/cli/**"
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal/app$, desc: imports point down }
            - { pkg: github.com/pabal-dev/pabal/internal/app/, desc: imports point down }
            - { pkg: github.com/pabal-dev/pabal/internal/cli$, desc: imports point down }
            - { pkg: github.com/pabal-dev/pabal/internal/cli/, desc: imports point down }

        sandboxes-stay-out-of-the-product:
          files:
            - $all
            - "!$test"
            - "!**/internal/cli/**"
            - "!**/internal/sandbox/**"
            - "!**/bench/**"
            - "!**/internal/shop/shoptest/**"
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal/sandbox$, desc: sandboxes are for the demo and the tests }
            - { pkg: github.com/pabal-dev/pabal/internal/sandbox/, desc: sandboxes are for the demo and the tests }

        drivers-stay-in-db:
          files:
            - $all
            - "!$test"
            - "!**/internal/backbone/db/**"
            - "!**/bench/**"
          deny:
            - { pkg: github.com/go-sql-driver/mysql, desc: dialects differ only inside internal/backbone/db }
            - { pkg: github.com/jackc/pgx, desc: dialects differ only inside internal/backbone/db }
            - { pkg: modernc.org/sqlite, desc: dialects differ only inside internal/backbone/db }
