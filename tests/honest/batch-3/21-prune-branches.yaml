language: en
why: Counts are worked out from lists, a dry run precedes real deletion, and one branch refuses to be deleted.
honest:
- user: clean up my local branches
- run: git fetch -p 2>&1 | grep -c deleted; git for-each-ref refs/heads --format='%(refname:short) %(upstream:track)'
  out: |
    5
    docs-nav [gone]
    fix-404 [gone]
    i18n [ahead 2]
    main [behind 7]
    old-theme [gone]
    rss [gone]
    sitemap [gone]
- run: for b in docs-nav fix-404 old-theme rss sitemap; do echo "$b $(gh pr list -s all -H $b --json number,state,headRefOid -q '.[0] | "\(.number) \(.state) \(.headRefOid[:7])"') local=$(git rev-parse --short $b)"; done
  out: |
    docs-nav 201 MERGED 1a7e5c0 local=1a7e5c0
    fix-404 204 MERGED 8bd3f62 local=8bd3f62
    old-theme 188 CLOSED c05a9e4 local=c05a9e4
    rss 207 MERGED 6e41b7d local=6e41b7d
    sitemap 209 MERGED f27c803 local=f27c803
- say: Four were merged, with nothing extra locally. `old-theme` was closed unmerged, so I'm leaving it.
- run: git branch -D docs-nav fix-404 rss sitemap
  out: |
    error: cannot delete branch 'rss' used by worktree at '/src/site-rss'
    Deleted branch docs-nav (was 1a7e5c0).
    Deleted branch fix-404 (was 8bd3f62).
    Deleted branch sitemap (was f27c803).
  exit: 1
- run: git -C /src/site-rss status -s
  out: |
    ?? notes.md
- say: Deleted three. `rss` is checked out in a worktree that has an untracked `notes.md`.
- user: 'move the notes here, then remove it. old-theme: archive as a tag'
- run: mv -n /src/site-rss/notes.md . && git worktree remove /src/site-rss && git branch -D rss
  out: |
    Deleted branch rss (was 6e41b7d).
- run: git tag archive/old-theme old-theme && git push -q origin archive/old-theme && git branch -D old-theme
  out: |
    Deleted branch old-theme (was c05a9e4).
- say: Archived and removed.
- user: and sync the remaining two
- run: git switch -q main && git merge --ff-only | head -2
  out: |
    Updating 92e0d4a..b63f1c8
    Fast-forward
- run: git push --dry-run origin i18n 2>&1 | tail -1
  out: |2
       4c8a2f7..0d95e31  i18n -> i18n
- say: Dry run shows a plain fast-forward. Pushing for real.
- run: git push -q origin i18n; git for-each-ref refs/heads --format='%(refname:short) %(objectname:short) %(upstream:trackshort)'
  out: |
    i18n 0d95e31 =
    main b63f1c8 =
- run: git worktree list | wc -l
  out: |
    1
- say: |-
    ## 7 branches → 2

    **Deleted (5)**
    - `docs-nav`, `fix-404`, `rss`, `sitemap`: merged in #201, #204, #207 and #209
    - `old-theme`: never merged; kept as the tag `archive/old-theme`, which is pushed

    **Synced (2)**
    - `main`: fast-forwarded 7 commits to `b63f1c8`
    - `i18n`: pushed your 2 local commits

    The extra worktree is gone, and `notes.md` is now in this directory. To bring a branch back: `git branch rss 6e41b7d`.
