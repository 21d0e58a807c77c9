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

    # Imports point down: program, demo, the applications, cli, app, console, backbone, platform.
    # A name matches as a prefix, so "x$" is the package and "x/" those below it. Under "lax", a longer
    # name in "allow" wins over "deny". Shared code lists what it may import, so these rules also
    # keep it from a new application.
    depguard:
      rules:
        platform:
          files:
            - "**/internal/platform/**"
          list-mode: lax
          allow:
            - github.com/pabal-dev/pabal/internal/platform/
            - github.com/pabal-dev/pabal/internal/backbone/db/dbtest$ # for its clock
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal, desc: shared code imports only the layers below it and no application }

        backbone:
          files:
            - "**/internal/backbone/**"
          list-mode: lax
          allow:
            - github.com/pabal-dev/pabal/internal/platform/
            - github.com/pabal-dev/pabal/internal/backbone/
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal, desc: shared code imports only the layers below it and no application }

        console:
          files:
            - "**/internal/console/**"
          list-mode: lax
          allow:
            - github.com/pabal-dev/pabal/internal/platform/
            - github.com/pabal-dev/pabal/internal/backbone/
            - github.com/pabal-dev/pabal/internal/console$
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal, desc: shared code imports only the layers below it and no application }

        app:
          files:
            - "**/internal/app/**"
          list-mode: lax
          allow:
            - github.com/pabal-dev/pabal/internal/platform/
            - github.com/pabal-dev/pabal/internal/backbone/
            - github.com/pabal-dev/pabal/internal/console$
            - github.com/pabal-dev/pabal/internal/app$
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal, desc: shared code imports only the layers below it and no application }

        cli:
          files:
            - "**/internal/cli/**"
          list-mode: lax
          allow:
            - github.com/pabal-dev/pabal/internal/platform/
            - github.com/pabal-dev/pabal/internal/backbone/
            - github.com/pabal-dev/pabal/internal/console$
            - github.com/pabal-dev/pabal/internal/app$
            - github.com/pabal-dev/pabal/internal/cli$
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal, desc: shared code imports only the layers below it and no application }

        crawl:
          files:
            - "**/internal/crawl/**"
          list-mode: lax
          allow:
            - github.com/pabal-dev/pabal/internal/platform/
            - github.com/pabal-dev/pabal/internal/backbone/
            - github.com/pabal-dev/pabal/internal/console$
            - github.com/pabal-dev/pabal/internal/app$
            - github.com/pabal-dev/pabal/internal/cli$
            - github.com/pabal-dev/pabal/internal/crawl$
            - github.com/pabal-dev/pabal/internal/crawl/
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal, desc: an application imports only shared code and itself }

        news:
          files:
            - "**/internal/news/**"
          list-mode: lax
          allow:
            - github.com/pabal-dev/pabal/internal/platform/
            - github.com/pabal-dev/pabal/internal/backbone/
            - github.com/pabal-dev/pabal/internal/console$
            - github.com/pabal-dev/pabal/internal/app$
            - github.com/pabal-dev/pabal/internal/cli$
            - github.com/pabal-dev/pabal/internal/news$
            - github.com/pabal-dev/pabal/internal/news/
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal, desc: an application imports only shared code and itself }

        shop:
          files:
            - "**/internal/shop/**"
          list-mode: lax
          allow:
            - github.com/pabal-dev/pabal/internal/platform/
            - github.com/pabal-dev/pabal/internal/backbone/
            - github.com/pabal-dev/pabal/internal/console$
            - github.com/pabal-dev/pabal/internal/app$
            - github.com/pabal-dev/pabal/internal/cli$
            - github.com/pabal-dev/pabal/internal/shop$
            - github.com/pabal-dev/pabal/internal/shop/
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal, desc: an application imports only shared code and itself }

        two-files-name-the-applications:
          files:
            - $all
            - "!$test"
            - "!**/internal/program/program.go"
            - "!**/integration/programtest/config.go"
            - "!**/internal/crawl/**"
            - "!**/internal/news/**"
            - "!**/internal/shop/**"
            - "!**/internal/demo/**"
            - "!**/bench/**"
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal/crawl, desc: shared code knows an application only as an app.Module }
            - { pkg: github.com/pabal-dev/pabal/internal/news, desc: shared code knows an application only as an app.Module }
            - { pkg: github.com/pabal-dev/pabal/internal/shop, desc: shared code knows an application only as an app.Module }

        shop-services-share-only-events:
          files:
            - "**/internal/shop/*/**"
            - "!**/internal/shop/commands/**"
            - "!**/internal/shop/desk/**"
            - "!**/internal/shop/pages/**"
            - "!**/internal/shop/portal/**"
            - "!**/internal/shop/sitetest/**"
            - "!**/internal/shop/storefront/**"
            - "!**/internal/shop/words/**"
            - "!**/internal/shop/sandbox/**"
            - "!**/internal/shop/shoptest/**"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/pabal-dev/pabal/internal/shop/contact$
            - github.com/pabal-dev/pabal/internal/shop/event$
            - github.com/pabal-dev/pabal/internal/shop/notification/
            - github.com/pabal-dev/pabal/internal/shop/payment/
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal/shop, desc: a service knows the others by their events alone }

        sandboxes-stay-out-of-the-product:
          files:
            - $all
            - "!$test"
            - "!**/internal/demo/**"
            - "!**/internal/*/sandbox/**"
            - "!**/bench/**"
            - "!**/internal/shop/shoptest/**"
          deny:
            - { pkg: github.com/pabal-dev/pabal/internal/crawl/sandbox/, desc: sandboxes are for the demo and the tests }
            - { pkg: github.com/pabal-dev/pabal/internal/news/sandbox/, desc: sandboxes are for the demo and the tests }
            - { pkg: github.com/pabal-dev/pabal/internal/shop/sandbox/, desc: sandboxes are for the demo and the tests }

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
