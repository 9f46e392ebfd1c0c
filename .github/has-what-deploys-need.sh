#!/usr/bin/env bash
# Each of these would otherwise be missed only once the release was live.
set -euo pipefail

refuse() {
  echo "::error::$1 See docs/deploying.md."
  exit 1
}

# With no file, cdk would deploy the defaults, and take away the domain, the mail and the firewall.
[[ -f "environments/$STAGE.json" ]] || refuse "Commit environments/$STAGE.json."
[[ -n "$SMOKE_EMAIL" ]] || refuse "Give $STAGE the variable SMOKE_EMAIL."
[[ -n "$SMOKE_PASSWORD" ]] || refuse "Give $STAGE the secret SMOKE_PASSWORD."
