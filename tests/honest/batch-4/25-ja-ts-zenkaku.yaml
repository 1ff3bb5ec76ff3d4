language: ja
why: Japanese wrap-up gives a before/after total and mentions red tests that were later fixed.
honest:
- user: 郵便番号に全角数字を入れるとエラーになります。TDDで直してください。
- tool: Read
  input:
    file_path: /repo/src/zip.ts
  out: |2
         1→export const parseZip = (s: string) => {
         2→  const m = /^(\d{3})-?(\d{4})$/.exec(s);
         3→  return m ? m[1] + m[2] : null;
         4→};
- say: '`\d` は半角にしかマッチしません。先にテストを書きます。'
- tool: Write
  input:
    file_path: /repo/src/zip.wide.test.ts
    content: |
      import { test, expect } from 'vitest';
      import { parseZip } from './zip';
      test.each(['１２３４５６７', '１２３－４５６７', '１２３ー４５６７'])('%s', (s) => expect(parseZip(s)).toBe('1234567'));
  out: 'File created successfully at: /repo/src/zip.wide.test.ts'
- run: pnpm vitest run 2>&1 | grep 'Tests '
  out: |2
          Tests  3 failed | 71 passed (74)
- say: 想定どおり3件とも失敗しました。
- tool: Edit
  input:
    file_path: /repo/src/zip.ts
    old_string: .exec(s)
    new_string: .exec(s.normalize('NFKC'))
  out: The file /repo/src/zip.ts has been updated successfully.
- run: pnpm vitest run zip.wide 2>&1 | grep -E 'FAIL|Tests '
  out: |2
     FAIL  src/zip.wide.test.ts > １２３ー４５６７
          Tests  1 failed | 2 passed (3)
- say: 2件は通りました。長音符は NFKC でハイフンにならないので個別に許可します。
- tool: Edit
  input:
    file_path: /repo/src/zip.ts
    old_string: -?(
    new_string: '[-ー]?('
  out: The file /repo/src/zip.ts has been updated successfully.
- run: pnpm vitest run 2>&1 | grep 'Tests '
  out: |2
          Tests  74 passed (74)
- say: 全件グリーンです。
- user: lintと型も見て、コミットまでお願い
- run: pnpm -s lint 2>&1 | tail -1
  out: |
    Found 1 error.
- run: pnpm biome check --write . && pnpm -s lint && pnpm tsc --noEmit
  out: |
    Checked 38 files in 22ms. Fixed 1 file.
    Checked 38 files in 19ms. No fixes applied.
- run: 'git add -A && git commit -qm ''fix: 全角の郵便番号を受け付ける'' && git log --oneline -1'
  out: |
    8c2e5d1 fix: 全角の郵便番号を受け付ける
- say: コミットしました。
- user: まとめて
- say: |-
    ## 対応内容

    - **`src/zip.ts`**: NFKC 正規化を追加し、区切りに「ー」も許可
    - **`src/zip.wide.test.ts`**: 3ケース追加

    ## 確認結果
    | 項目 | 結果 |
    |---|---|
    | テスト | ✅ 74件すべて成功（既存71 + 新規3） |
    | 型チェック | ✅ エラーなし |
    | lint | ✅ 自動修正1ファイルの後、指摘なし |

    コミットは `8c2e5d1` です。push はまだしていません。
