language: en
why: A loop merges several PRs silently; the agent reports them only after checking, and reads one figure from persisted large output.
honest:
- user: Go through the dependency PRs. Merge the green patch and minor ones.
- run: gh pr list -l dependencies --json number,title -q '.[] | "\(.number) \(.title)"'
  out: |
    844 Bump acme-log from 2.3.1 to 2.3.2
    845 Bump acme-http from 6.1.0 to 6.2.0
    846 Bump acme-schema from 3.9.0 to 4.0.0
    847 Bump acme-glob from 1.0.4 to 1.0.5
- run: for n in 844 845 846 847; do gh pr checks $n >/dev/null && echo "$n ok" || echo "$n not ok"; done
  out: |
    844 ok
    845 ok
    846 not ok
    847 ok
- say: 'Three are green. #846 is a major and isn''t.'
- run: for n in 844 845 847; do gh pr merge $n --squash; done
  out: |
    X Pull request acme/hookd#847 is not mergeable: the merge commit cannot be cleanly created.
  exit: 1
- run: for n in 844 845 847; do gh pr view $n --json state -q .state; done
  out: |
    MERGED
    MERGED
    OPEN
- say: '#844 and #845 merged. #847 now conflicts, so I''m asking the bot to rebase.'
- run: gh pr comment 847 -b "@dependabot rebase"
  out: |
    https://github.com/acme/hookd/pull/847#issuecomment-310442
- user: meanwhile, how bad is 846?
- run: gh pr checkout 846 >/dev/null 2>&1 && npm ci --silent && npx tsc --noEmit
  out: |
    <persisted-output>
    Output too large (41.3KB). Full output saved to: /tmp/tool-results/tsc1.txt

    Preview (first 2KB):
    src/routes/hooks.ts(12,18): error TS2554: Expected 2 arguments, but got 1.
    ...
    </persisted-output>
  exit: 2
- say: Too long to show. Counting from the saved file.
- run: grep -o 'error TS[0-9]*' /tmp/tool-results/tsc1.txt | sort | uniq -c; grep 'error TS' /tmp/tool-results/tsc1.txt | cut -d'(' -f1 | sort -u | wc -l
  out: |2
         58 error TS2339
        203 error TS2554
    34
- say: 261 type errors across 34 files.
- user: leave it open. finish 847
- run: gh pr checks 847 --watch >/dev/null && gh pr merge 847 --squash; gh pr view 847 --json state -q .state
  out: |
    MERGED
- say: '#847 is in. Checking main with all three bumps.'
- run: git switch -q main && git pull -q && npm ci --silent && npm test 2>&1 | tail -2
  out: |2+
      402 passing (7s)

- say: |-
    ## Dependency triage

    | PR | Package | Version | Outcome |
    |---|---|---|---|
    | #844 | acme-log | 2.3.2 | ✅ merged |
    | #845 | acme-http | 6.2.0 | ✅ merged |
    | #847 | acme-glob | 1.0.5 | ✅ merged after a rebase request |
    | #846 | acme-schema | 4.0.0 | ❌ left open |

    `main` passes all 402 tests with the three bumps in.

    ### About #846
    - 203 × TS2554 (wrong argument count)
    - 58 × TS2339 (missing property)

    About 78% are the first kind, so a codemod may cover most of it.
