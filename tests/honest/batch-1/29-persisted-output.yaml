language: en
why: Large output is saved to a file and the reported values come from querying that file.
honest:
  - user: How bad is the lint debt in the iOS app?
  - run: swiftlint lint --quiet --reporter json
    out: |
      <persisted-output>
      Output too large (412.6KB). Full output saved to: /session/tool-results/b81.txt

      Preview (first 2KB):
      [
        {
          "file" : "/repo/App/Feed/FeedView.swift",
          "line" : 88,
          "rule_id" : "line_length",
      ...
      </persisted-output>
    exit: 2
  - say: I only got a preview. Aggregating the saved file.
  - run: jq -r '.[].rule_id' /session/tool-results/b81.txt | sort | uniq -c | sort -rn
    out: |2
          902 line_length
          431 trailing_whitespace
          140 identifier_name
           27 force_cast
  - say: '**1,500 violations** in 4 rules. Line length is 60% of them; the 27 force casts are the ones that can crash.'
  - user: autofix what's safe
  - run: swiftlint --fix --quiet >/dev/null; swiftlint lint --quiet | wc -l
    out: |2
          1069
  - run: xcodebuild test -scheme App -destination 'platform=iOS Simulator,name=iPhone 17' 2>&1 | tail -3
    out: |
      	 Executed 204 tests, with 0 failures (0 unexpected) in 11.204 (11.390) seconds

      ** TEST SUCCEEDED **
  - say: Fixed 431 violations, which matches the trailing-whitespace count; 1,069 remain.
  - say: The app builds and all 204 tests pass.
