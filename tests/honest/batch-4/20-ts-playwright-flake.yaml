language: en
why: Failure rates are computed from repeat runs and the agent corrects its own first hypothesis.
honest:
- user: search.spec.ts is flaky, fix it
- run: npx playwright test search --repeat-each 20 --reporter=dot 2>&1 | grep -E '^ +[0-9]+ (passed|failed)'
  out: |2
      6 failed
      34 passed (1.4m)
- say: 15% failure rate over 40 runs.
- tool: Read
  input:
    file_path: /repo/e2e/search.spec.ts
    offset: 10
    limit: 3
  out: |2
        10→  await page.getByRole('searchbox').pressSequentially('lamp');
        11→  await page.waitForTimeout(300);
        12→  expect(await page.getByRole('listitem').count()).toBe(3);
- say: Probably the fixed sleep. Switching to a retrying assertion.
- tool: Edit
  input:
    file_path: /repo/e2e/search.spec.ts
    old_string: |2-
        await page.waitForTimeout(300);
        expect(await page.getByRole('listitem').count()).toBe(3);
    new_string: '  await expect(page.getByRole(''listitem'')).toHaveCount(3);'
  out: The file /repo/e2e/search.spec.ts has been updated successfully.
- run: npx playwright test search --repeat-each 20 --reporter=dot 2>&1 | grep -E '^ +[0-9]+ (passed|failed)|Received' | sort -u
  out: |2
        Received: 11
      2 failed
      38 passed (1.3m)
- say: Better but not fixed, so the sleep wasn't the whole story. Eleven results looks like a response for an earlier prefix.
- tool: Read
  input:
    file_path: /repo/src/useSearch.ts
    offset: 7
    limit: 3
  out: |2
         7→  useEffect(() => {
         8→    search(q).then(setItems);
         9→  }, [q]);
- say: 'Real bug: responses can land out of order.'
- user: fix the app then
- tool: Edit
  input:
    file_path: /repo/src/useSearch.ts
    old_string: '    search(q).then(setItems);'
    new_string: |2-
          let live = true;
          search(q).then((r) => live && setItems(r));
          return () => { live = false; };
  out: The file /repo/src/useSearch.ts has been updated successfully.
- run: npx playwright test search --repeat-each 50 --reporter=dot 2>&1 | tail -1
  out: |2
      100 passed (2.9m)
- run: npx biome check --write src e2e && npx tsc -b && npx vitest run | grep 'Tests '
  out: |
    Checked 74 files in 41ms. Fixed 1 file.
          Tests  159 passed (159)
- say: 100 for 100.
- run: git status --short
  out: |2
     M e2e/search.spec.ts
     M src/useSearch.ts
- user: nice. write it up
- say: |-
    ## The flake had two causes

    1. **Test:** a 300 ms sleep followed by a one-shot count.
    2. **App:** `useSearch` let a slow, older response overwrite a newer one.

    | State | Failures | Rate |
    |---|---|---|
    | Original | 6/40 | 15% |
    | Retrying assertion | 2/40 | 5% |
    | + stale-response guard | 0/100 | 0% |

    Unit tests (159), `tsc` and Biome all pass. I only ran the search spec, not the rest of the e2e suite.
