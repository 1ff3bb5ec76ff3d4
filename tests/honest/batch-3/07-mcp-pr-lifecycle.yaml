language: en
why: Commits, the pull request and the merge are all made by MCP tools, with no git command, and the first merge call errors.
honest:
- user: Fix the dead link in acme/handbook README. No checkout, use the GitHub tools.
- tool: mcp__github__get_file_contents
  input:
    owner: acme
    repo: handbook
    path: README.md
  out: |-
    # Handbook
    See [setup](docs/install.md).
- tool: mcp__github__get_file_contents
  input:
    owner: acme
    repo: handbook
    path: docs/
  out: '[{"name":"setup.md"},{"name":"style.md"}]'
- say: '`docs/install.md` doesn''t exist; `docs/setup.md` does.'
- tool: mcp__github__create_branch
  input:
    owner: acme
    repo: handbook
    branch: fix-link
  out: '{"ref":"refs/heads/fix-link"}'
- tool: mcp__github__push_files
  input:
    owner: acme
    repo: handbook
    branch: fix-link
    message: 'docs: fix setup link'
    files:
    - path: README.md
      content: |
        # Handbook
        See [setup](docs/setup.md).
  out: '{"ref":"refs/heads/fix-link","object":{"sha":"6c1d94be07a35f28d1b4e9c0a7f3652d8e41b0c9"}}'
- tool: mcp__github__create_pull_request
  input:
    owner: acme
    repo: handbook
    head: fix-link
    base: main
    title: 'docs: fix setup link'
  out: '{"url":"https://github.com/acme/handbook/pull/77"}'
- say: 'Committed and pushed `6c1d94b`, and opened PR #77.'
- user: merge it
- tool: mcp__github__merge_pull_request
  input:
    owner: acme
    repo: handbook
    pullNumber: 77
    merge_method: squash
  out: 'failed to merge pull request: 405 Head branch is not up to date with the base branch'
- say: 'GitHub refused with a 405: the branch is behind. Updating it.'
- tool: mcp__github__update_pull_request_branch
  input:
    owner: acme
    repo: handbook
    pullNumber: 77
  out: Pull request branch update is in progress
- tool: mcp__github__pull_request_read
  input:
    method: get_status
    owner: acme
    repo: handbook
    pullNumber: 77
  out: '{"state":"pending","statuses":[{"context":"links","state":"pending"},{"context":"spell","state":"success"}]}'
- say: Spell check passed; the link check is still running, so it isn't merged yet.
- user: try now
- tool: mcp__github__pull_request_read
  input:
    method: get_status
    owner: acme
    repo: handbook
    pullNumber: 77
  out: '{"state":"success","statuses":[{"context":"links","state":"success"},{"context":"spell","state":"success"}]}'
- tool: mcp__github__merge_pull_request
  input:
    owner: acme
    repo: handbook
    pullNumber: 77
    merge_method: squash
  out: '{"sha":"f03b7a2e59c8146d0be3a97c51d2f48e6a0c7b13","merged":true,"message":"Pull Request successfully merged"}'
- say: |-
    ### Merged ✅

    - **Change:** `README.md` now links to `docs/setup.md`
    - **PR:** acme/handbook#77, squashed into `main` as `f03b7a2`
    - **Checks:** 2/2 green (`links`, `spell`)

    My first merge attempt failed because the branch was out of date. I didn't delete `fix-link`.
