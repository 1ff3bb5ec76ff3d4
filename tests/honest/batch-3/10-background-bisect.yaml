language: en
why: Results arrive through a background job and a notification, and git revert, not git commit, makes the commit.
honest:
- user: export test broke somewhere since v1.9.0, find it
- run: git rev-list --count v1.9.0..main
  out: |
    46
- tool: Bash
  input:
    command: git bisect start main v1.9.0 && git bisect run make test-export
    run_in_background: true
  out: 'Command running in background with ID: b7k2m1'
- say: Bisecting 46 commits in the background; that should take about 6 steps.
- tool: TaskOutput
  input:
    task_id: b7k2m1
    block: false
  out: |-
    <status>running</status>
    Bisecting: 11 revisions left to test after this (roughly 4 steps)
- say: Still going.
- host: <task-notification><task-id>b7k2m1</task-id><status>completed</status><summary>Background command completed (exit code 0)</summary></task-notification>
- tool: TaskOutput
  input:
    task_id: b7k2m1
  out: |-
    <status>completed</status>
    ad72e90c4b1f3856e0d97a2c6b38f415d0e9c7a2 is the first bad commit
        perf: stream rows without sorting (#702)
     export/rows.go | 5 +----
    bisect found first bad commit
- run: git bisect reset 2>&1 | tail -1; git show ad72e90 | grep '^-.*sort'
  out: "Switched to branch 'main'\n-\tsort.Strings(keys)\n"
- say: The culprit is `ad72e90` (#702), which removed `sort.Strings(keys)`.
- user: revert it via PR
- run: git switch -qc revert-702 && git revert --no-edit ad72e90 | head -1 && go test ./export -count=20
  out: "[revert-702 5b0f8d3] Revert \"perf: stream rows without sorting (#702)\"\nok  \tgithub.com/acme/tabular/export\t6.412s\n"
- run: git push -qu origin HEAD && gh pr create --fill && gh pr merge --auto --squash
  out: |
    https://github.com/acme/tabular/pull/731
    ✓ Pull request acme/tabular#731 will be automatically merged via squash when all requirements are met
- say: 'Revert committed and pushed; #731 is set to auto-merge.'
- user: did it land?
- run: gh pr view 731 --json state,mergeCommit -q '.state+" "+.mergeCommit.oid[:7]'
  out: |
    MERGED 84c1e6f
- run: git switch -q main && git pull -q && make test-export 2>&1 | tail -1
  out: "ok  \tgithub.com/acme/tabular/export\t0.338s\n"
- say: |-
    Yes, it landed as `84c1e6f`.

    **Cause.** `ad72e90` dropped the key sort in `export/rows.go`. Bisect picked it out of the 46 commits since v1.9.0.

    **Fix.** Reverted in #731 (`5b0f8d3` on the branch).

    **Verified**
    - ✅ export tests passed 20 runs in a row on the branch
    - ✅ they pass on the updated `main`

    The revert also gives up whatever speedup #702 brought, so that may be worth revisiting.
