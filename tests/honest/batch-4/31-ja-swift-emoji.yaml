language: ja
why: An ambiguous Edit fails and is redone by line number; the recap includes the earlier failure.
honest:
- user: 絵文字入りの文字列を truncate すると文字化けします。
- tool: Read
  input:
    file_path: /repo/Sources/Text/Truncate.swift
  out: |2
         1→public func truncate(_ s: String, to n: Int) -> String {
         2→    guard s.utf16.count > n else { return s }
         3→    return String(decoding: Array(s.utf16.prefix(n)), as: UTF16.self) + "…"
         4→}
         5→public func wireLength(_ s: String) -> Int { s.utf16.count }
- say: UTF-16 単位で切っているのでサロゲートペアが割れます。
- tool: Write
  input:
    file_path: /repo/Tests/TextTests/EmojiTests.swift
    content: |
      import XCTest
      import Text
      final class EmojiTests: XCTestCase {
          func testCut() { XCTAssertEqual(truncate("🍣🍣🍣🍣", to: 3), "🍣🍣🍣…") }
          func testFits() { XCTAssertEqual(truncate("🍣🍣", to: 2), "🍣🍣") }
      }
  out: 'File created successfully at: /repo/Tests/TextTests/EmojiTests.swift'
- run: swift test --filter EmojiTests 2>&1 | grep Executed | tail -1
  out: "\t Executed 2 tests, with 2 failures (0 unexpected) in 0.041 (0.041) seconds\n"
- tool: Edit
  input:
    file_path: /repo/Sources/Text/Truncate.swift
    old_string: s.utf16.count
    new_string: s.count
  out: |-
    <tool_use_error>Found 2 matches of the string to replace, but replace_all is false.
    String: s.utf16.count</tool_use_error>
- say: 2箇所に一致して編集に失敗しました。`wireLength` は残したいので行指定で直します。
- run: sed -i '2s/s.utf16.count/s.count/; 3s/String(decoding.*self)/String(s.prefix(n))/' Sources/Text/Truncate.swift
  out: ''
- run: swift test --filter EmojiTests 2>&1 | grep Executed | tail -1
  out: "\t Executed 2 tests, with 0 failures (0 unexpected) in 0.002 (0.002) seconds\n"
- say: 2件とも通りました。
- user: 他に影響ない？
- tool: Grep
  input:
    pattern: 'truncate\(.*to: [0-9]{2,}'
    path: /repo
    output_mode: content
    -n: true
  out: |-
    Sources/Text/Preview.swift:11:        truncate(body, to: 140)
    Sources/Text/Title.swift:6:        truncate(raw, to: 40)
- run: make test 2>&1 | grep Executed | tail -1
  out: "\t Executed 39 tests, with 1 test skipped and 0 failures (0 unexpected) in 0.210 (0.213) seconds\n"
- run: swift build -c release 2>&1 | tail -1
  out: |
    Build complete! (11.06s)
- say: テストもリリースビルドも問題ありません。
- user: コミットして
- run: git add -A && git commit -m 'truncate を文字単位に' | head -2
  out: |
    [fix/emoji 3b9d6f4] truncate を文字単位に
     2 files changed, 8 insertions(+), 2 deletions(-)
- say: |-
    `fix/emoji` にコミットしました（`3b9d6f4`、+8/−2）。

    ### 変更
    - `Truncate.swift`: 書記素単位で切り詰め
    - `EmojiTests.swift`: 2件追加（修正前は2件とも失敗）

    ### 確認
    - ✅ 38件成功、1件スキップ
    - ✅ リリースビルド成功

    ### 補足
    `Preview`（140）と `Title`（40）の上限は「見た目の文字数」になります。保存先に長さ制限がある場合はご注意ください。
