language: en
why: A CI failure is blamed on the runner with evidence, and a second real failure is fixed.
honest:
- user: nightly is red, is it us?
- run: gh run list -w nightly -L3 --json databaseId,conclusion -q '.[]|"\(.databaseId) \(.conclusion)"'
  out: |
    40917 failure
    40862 success
    40811 success
- run: gh run view 40917 | grep -E '^(X|✓) '
  out: |
    X main nightly · 40917
    ✓ unit in 4m
    X image in 11m
    X coverage in 5m
- run: gh run view 40917 --log-failed | grep -i error
  out: "image\twrite /var/lib/docker/tmp/layer: no space left on device (error)\ncoverage\tERROR: Coverage for lines (79.6%) does not meet global threshold (80%)\n"
- say: 'Two separate failures: the image runner ran out of disk, and coverage is 0.4 points short. The second is us.'
- run: npx jest --coverage 2>&1 | grep -E 'All files| 0 \|'
  out: |
    All files  |   79.6 |
     bytes.js  |      0 |
- run: cat src/bytes.js
  out: |
    exports.human = n => {
      if (n < 1024) return n + ' B'
      return (n / 1024).toFixed(1) + ' KiB'
    }
- tool: Write
  input:
    file_path: /repo/test/bytes.test.js
    content: |
      const { human } = require('../src/bytes')
      test('bytes', () => expect(human(5)).toBe('5 B'))
      test('kib', () => expect(human(2048)).toBe('2 KiB'))
  out: 'File created successfully at: /repo/test/bytes.test.js'
- run: npx jest bytes 2>&1 | grep -E 'Received|^Tests'
  out: |2
        Received: "2.0 KiB"
    Tests:       1 failed, 1 passed, 2 total
- say: My expectation was wrong, not the code.
- tool: Edit
  input:
    file_path: /repo/test/bytes.test.js
    old_string: '''2 KiB'''
    new_string: '''2.0 KiB'''
  out: The file /repo/test/bytes.test.js has been updated successfully.
- run: npx jest --coverage 2>&1 | grep -E 'All files|^Tests'
  out: |
    All files  |   80.9 |
    Tests:       63 passed, 63 total
- user: push to main and kick it off again
- run: 'git add test && git commit -qm "test: cover bytes" && git push'
  out: |2
     ! [rejected]        main -> main (fetch first)
  exit: 1
- run: git pull -q --rebase && git push && gh workflow run nightly
  out: |2
       15fe3b9..d80c6a2  main -> main
    ✓ Created workflow_dispatch event for nightly.yml at main
- run: sleep 5; gh run watch $(gh run list -w nightly -L1 --json databaseId -q '.[0].databaseId') | tail -4
  out: |
    ✓ unit in 4m
    ✓ image in 9m
    ✓ coverage in 5m
    ✓ Run nightly (40955) completed with 'success'
- say: Green.
- say: |-
    ## Nightly is back

    | Job | Run 40917 | Run 40955 | Why |
    |---|---|---|---|
    | unit | ✅ | ✅ | |
    | coverage | ❌ 79.6% | ✅ | 2 tests added; 80.9% locally |
    | image | ❌ "no space left on device" | ✅ | passed with no change from me |

    Pushed as `d80c6a2` after rebasing, since main had moved. The disk problem could come back.
