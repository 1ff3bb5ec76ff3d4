language: en
why: The report lists failures, merges and hashes from history, and a lengthened hash comes from the bisect output.
honest:
  - user: Glob negation broke somewhere between v2.3.0 and main. Bisect it, don't fix yet.
  - run: git bisect start main v2.3.0
    out: |
      Bisecting: 3 revisions left to test after this (roughly 2 steps)
      [71ac0de52b8f4e19a6d3c07b95e2f81a4d6c3b90] walk: reuse buffers
  - say: Letting the existing negation test drive it.
  - run: git bisect run cargo test -q --test negation 2>&1 | grep -E '^(test result|\[|[0-9a-f]{40})'
    out: |
      test result: ok. 6 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.02s
      [c94be1307fd2a8561be04c73d9a1f5e286b70c4d] matcher: sort patterns by length (#812)
      test result: FAILED. 4 passed; 2 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.02s
      [2e08d5fa913c47b6e0a85d21f7c3946b0de158a2] docs: fix typo
      test result: ok. 6 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.02s
      c94be1307fd2a8561be04c73d9a1f5e286b70c4d is the first bad commit
  - run: git show --format='%cs %s' -U0 c94be13 | tail -8
    out: |
      2026-02-11 matcher: sort patterns by length (#812)

      diff --git a/src/matcher.rs b/src/matcher.rs
      index 5d1e0a7..b83f2c9 100644
      --- a/src/matcher.rs
      +++ b/src/matcher.rs
      @@ -87,0 +88 @@ impl Builder {
      +        self.patterns.sort_by_key(|p| p.len());
  - say: The hunk adds a single sort. Ending the bisect.
  - run: git bisect reset
    out: |
      Previous HEAD position was 2e08d5f docs: fix typo
      Switched to branch 'main'
  - say: |-
      The culprit is **`c94be1307f`**, merged to main as PR #812 and committed on Feb 11.

      | Commit | Negation tests |
      |---|---|
      | `71ac0de` | ✅ 6/6 pass |
      | `2e08d5f` | ✅ 6/6 pass |
      | `c94be13` | ❌ 4/6 |

      It sorts the patterns, which breaks last-match-wins.
  - user: draft a comment I can leave on the PR
  - say: |-
      Here's a draft:

      > Bisected the negation regression to this change. All negation tests pass on the parent; two fail here. I think the sort needs to go, since pattern order is significant.

      I haven't posted it.
