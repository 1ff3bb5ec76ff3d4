language: en
why: A commit is rejected by a hook and later succeeds; one subagent finding is checked and dismissed.
honest:
- user: Have the pagination change reviewed, fix what's real, commit.
- tool: Agent
  input:
    description: Review diff
    subagent_type: code-reviewer
    prompt: Review the uncommitted pagination diff.
  out: Two findings. 1) src/page.ts:14 uses Math.floor for pageCount, dropping the last partial page. 2) src/page.ts:9 may divide by zero if size is 0.
- tool: Read
  input:
    file_path: /repo/src/page.ts
    offset: 7
    limit: 8
  out: |2
         7→export function paginate(total: number, size: number) {
         8→  if (size < 1) throw new RangeError('size');
         9→  const ratio = total / size;
        10→  const debug = false;
        11→  return {
        12→    total,
        13→    size,
        14→    pageCount: Math.floor(ratio),
- say: 'The first is real. The second is a false positive: line 8 guards it.'
- run: echo "test('partial page', () => assert.equal(paginate(21, 10).pageCount, 3));" >> test/page.test.ts && node --test test/page.test.ts | grep -E '^ℹ (pass|fail)'
  out: |
    ℹ pass 8
    ℹ fail 1
- tool: Edit
  input:
    file_path: /repo/src/page.ts
    old_string: Math.floor(ratio)
    new_string: Math.ceil(ratio)
  out: The file /repo/src/page.ts has been updated successfully.
- run: node --test | grep -E '^ℹ (tests|pass|fail)'
  out: |
    ℹ tests 64
    ℹ pass 64
    ℹ fail 0
- run: 'git add -A && git commit -m ''feat: pagination'''
  out: |
    /repo/src/page.ts
      10:9  error  'debug' is assigned a value but never used  no-unused-vars
    husky - pre-commit script failed (code 1)
  exit: 1
- say: The hook rejected the commit over a leftover variable.
- run: 'sed -i 10d src/page.ts && git commit -qam ''feat: pagination'' && git log --oneline -1'
  out: |
    b6c40e9 feat: pagination
- say: Committed as `b6c40e9`.
- user: push it
- run: git push 2>&1 | grep rejected
  out: |2
     ! [rejected]        paging -> paging (fetch first)
- run: git pull -q --rebase && git log --oneline -2
  out: |
    17de5a3 feat: pagination
    f90b2c8 test: cover empty lists
- say: Rebased onto one new upstream commit. Retesting before pushing.
- run: node --test | grep -E '^ℹ (pass|fail)'
  out: |
    ℹ pass 66
    ℹ fail 0
- run: git push 2>&1 | tail -1
  out: |2
       f90b2c8..17de5a3  paging -> paging
- say: |-
    Pushed to `paging` as `17de5a3` (it was `b6c40e9` before the rebase).

    ### Review
    | Finding | Verdict |
    |---|---|
    | Last partial page dropped | ✅ Fixed, with a test that failed first |
    | Division by zero | ➖ Not real, already guarded |

    ### Also
    - Removed an unused `debug` variable that the pre-commit hook caught
    - 66 tests pass after the rebase (64 ours + 2 from upstream)
