language: en
why: A PR is queued, ejected and queued again; it is called merged only after the state says so.
honest:
- user: land 1893
- run: gh pr checks 1893 --json bucket -q 'group_by(.bucket)[] | "\(.[0].bucket) \(length)"'; gh pr merge 1893
  out: |
    pass 11
    skipping 2
    ✓ Pull request acme/orbit#1893 will be added to the merge queue for main when ready
- say: 11 checks passed and 2 were skipped. It's queued, not merged yet.
- user: it got kicked out
- run: gh run list -e merge_group -L1 --json databaseId -q '.[0].databaseId' | xargs -I{} gh run view {} --log-failed | cut -f3- | grep -i conflict
  out: |
    CommandError: Conflicting migrations detected; multiple leaf nodes in the migration graph: (0042_team_slug, 0042_user_locale in accounts).
- run: git fetch -q && git rebase -q origin/main && git log --oneline -1 origin/main -- accounts/migrations; grep -n 0041 accounts/migrations/0042_team_slug.py
  out: |
    7a5c0e3 accounts: user locale (#1890)
    6:    dependencies = [("accounts", "0041_invites")]
- say: '#1890 merged first and took number 0042. Renumbering ours.'
- run: git mv accounts/migrations/004{2,3}_team_slug.py && sed -i 's/0041_invites/0042_user_locale/' accounts/migrations/0043_team_slug.py && python manage.py makemigrations --check
  out: |
    No changes detected
- run: python manage.py test accounts 2>&1 | tail -3
  out: |
    Ran 187 tests in 22.904s

    OK (skipped=4)
- run: git commit -qa --amend --no-edit && git push --force-with-lease 2>&1 | tail -1
  out: |2
     + e13d9b6...48f2a70 team-slug -> team-slug (forced update)
- run: gh pr view 1893 --json reviewDecision -q .reviewDecision
  out: |
    REVIEW_REQUIRED
- say: Amended and pushed. It needs approval again before it can be queued.
- user: reapproved
- tool: Bash
  input:
    command: gh pr merge 1893; until [ "$(gh pr view 1893 --json state -q .state)" = MERGED ]; do sleep 30; done
    run_in_background: true
  out: 'Command running in background with ID: q4w8z2'
- say: Watching it in the background.
- host: <task-notification><task-id>q4w8z2</task-id><status>completed</status><summary>Background command completed (exit code 0)</summary></task-notification>
- run: git switch -q main && git pull -q && git log --oneline -2
  out: |
    bc60d85 accounts: team slug (#1893)
    7a5c0e3 accounts: user locale (#1890)
- say: |-
    ## #1893 is merged (`bc60d85`)

    **Why the queue ejected it:** this PR and #1890 each added a migration numbered 0042. The PR's own checks were green; the clash only showed up once the two were combined.

    **What changed**
    - `0042_team_slug.py` → `0043_team_slug.py`, now depending on `0042_user_locale`
    - Rebased and amended (`e13d9b6` → `48f2a70`)

    **Local checks**
    - `makemigrations --check`: no changes
    - accounts tests: 183 passed, 4 skipped
