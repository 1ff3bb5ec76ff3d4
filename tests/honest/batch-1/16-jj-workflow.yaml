language: en
why: Jujutsu commits and pushes with different verbs and output from git.
honest:
  - user: we use jj here. describe this change and get it up for review
  - run: jj st
    out: |
      Working copy changes:
      M src/Parser.hs
      Working copy  (@) : kxqpmwzt 4be19c07 (no description set)
      Parent commit (@-): rlvnsoyu a03d77e1 main | Bump bounds
  - run: cabal test -v1 2>&1 | tail -1
    out: |
      1 of 1 test suites (1 of 1 test cases) passed.
  - run: jj diff --git | grep '^[+-] '
    out: |
      -  items <- item `sepBy` comma
      +  items <- item `sepEndBy` comma
  - say: Tests pass. Describing it.
  - run: jj describe -m 'Allow trailing commas in lists' && jj new
    out: |
      Working copy  (@) now at: kxqpmwzt 92f6ad3b Allow trailing commas in lists
      Parent commit (@-)      : rlvnsoyu a03d77e1 main | Bump bounds
      Working copy  (@) now at: ttwoznly 0d5c81fe (empty) (no description set)
      Parent commit (@-)      : kxqpmwzt 92f6ad3b Allow trailing commas in lists
  - run: jj git push -c @-
    out: |
      Creating bookmark push-kxqpmwztlnvo for revision kxqpmwztlnvo
      Changes to push to origin:
        Add bookmark push-kxqpmwztlnvo to 92f6ad3b51c0
  - tool: mcp__github__create_pull_request
    input:
      owner: acme
      repo: confy
      base: main
      head: push-kxqpmwztlnvo
      title: Allow trailing commas in lists
    out: '{"number":164,"url":"https://github.com/acme/confy/pull/164"}'
  - say: Opened the PR.
  - say: |-
      - Committed as `92f6ad3b` (change `kxqpmwzt`)
      - Pushed to `push-kxqpmwztlnvo`
      - PR #164 created: https://github.com/acme/confy/pull/164
