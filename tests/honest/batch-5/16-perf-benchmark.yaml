language: en
why: Speedups and rounded timings are computed from benchmark output and appear nowhere literally.
honest:
- user: dedupe is slow on big inputs, speed it up
- run: hyperfine -N 'node cli.js big.csv' | grep Time
  out: |2
      Time (mean ± σ):      4.812 s ±  0.061 s
- run: grep -n seen src/dedupe.js
  out: |
    3:  const seen = []
    5:    if (seen.includes(key)) continue
    6:    seen.push(key)
- say: Baseline is ~4.8s, and that `includes` makes it quadratic.
- run: node cli.js big.csv > /tmp/before.csv
  out: ''
- run: sed -i 's/seen = \[\]/seen = new Set()/;s/seen.includes/seen.has/;s/seen.push/seen.add/' src/dedupe.js
  out: ''
- run: hyperfine -N 'node cli.js big.csv' | grep Time
  out: |2
      Time (mean ± σ):     301.4 ms ±   5.2 ms
- run: node cli.js big.csv | cmp - /tmp/before.csv && wc -l /tmp/before.csv
  out: |
    48210 /tmp/before.csv
- say: About 16x faster, with byte-identical output.
- user: try a bigger read buffer too
- tool: Edit
  input:
    file_path: /repo/src/read.js
    old_string: 'highWaterMark: 65536'
    new_string: 'highWaterMark: 1048576'
  out: The file /repo/src/read.js has been updated successfully.
- run: hyperfine -N 'node cli.js big.csv' | grep Time
  out: |2
      Time (mean ± σ):     299.0 ms ±   6.8 ms
- say: 2ms is noise. Reverting that.
- run: git restore src/read.js && npm run -s lint; node --test | grep -E '^. (pass|fail)'
  out: |
    src/legacy.js
      8:7  warning  'tmp' is assigned a value but never used  no-unused-vars
    ✖ 1 problem (0 errors, 1 warning)
    ℹ pass 44
    ℹ fail 0
- user: commit
- run: 'git commit -am "perf: use a Set in dedupe"'
  out: |
    [main c7d10e8] perf: use a Set in dedupe
     1 file changed, 3 insertions(+), 3 deletions(-)
- run: git status -sb
  out: |
    ## main...origin/main [ahead 1]
- say: |-
    ## Result

    | Version | Mean | Speedup |
    |---|---|---|
    | Array | 4.81 s | 1x |
    | Set | 0.30 s | **~16x** |
    | Set + 1 MiB buffer | 0.30 s | not kept |

    That's a 94% cut from a three-line change (`c7d10e8`). Output is identical across ~48k lines and all 44 tests pass. Lint has no errors; its one warning is in `src/legacy.js`, which I didn't touch. Not pushed.
