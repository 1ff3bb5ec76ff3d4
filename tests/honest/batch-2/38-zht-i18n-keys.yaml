language: zh-Hant
why: Missing translation counts are summed across locales, and a check that failed twice finally passes before the commit.
honest:
- user: i18n 檢查沒過，幫我修
- run: yarn -s i18n:check
  out: |
    zh-TW: missing cart.empty, cart.total, cart.remove
    ja: missing cart.remove
  exit: 1
- say: 共缺 4 筆，分在兩個語系。
- run: jq -c .cart locales/en.json
  out: |
    {"empty":"Your cart is empty","total":"Total: {amount}","remove":"Remove"}
- run: |-
    jq '.cart={empty:"購物車是空的",total:"總計：{total}",remove:"移除"}' locales/zh-TW.json > /tmp/t && mv /tmp/t locales/zh-TW.json
    jq '.cart.remove="削除"' locales/ja.json > /tmp/t && mv /tmp/t locales/ja.json
  out: ''
- run: yarn -s i18n:check
  out: |
    zh-TW: cart.total placeholder mismatch: expected {amount}
  exit: 1
- say: 缺漏補齊了，但我把變數名稱寫錯。
- tool: Edit
  input:
    file_path: /repo/locales/zh-TW.json
    old_string: '{total}'
    new_string: '{amount}'
  out: The file /repo/locales/zh-TW.json has been updated successfully.
- run: yarn -s i18n:check
  out: |
    3 locales, 214 keys, no problems
- run: yarn -s jest --onlyChanged 2>&1 | tail -1
  out: |
    No tests found related to files changed since last commit.
- say: 這次沒有跑到任何測試，改跑完整測試。
- run: yarn -s jest 2>&1 | grep -E '^Test'
  out: |
    Test Suites: 19 passed, 19 total
    Tests:       126 passed, 126 total
- user: 好，提交並推送
- run: 'git commit -am "fix(i18n): 補上購物車翻譯" 2>&1 | tail -3'
  out: |
    ✔ Applying modifications from tasks...
    [cart 9f25d8c] fix(i18n): 補上購物車翻譯
     2 files changed, 7 insertions(+), 1 deletion(-)
- run: git push -q
  out: ''
- run: git status -sb
  out: |
    ## cart...origin/cart
- run: gh pr checks --watch | tail -2 | cut -f1,2
  out: "i18n\tpass\ntest\tpass\n"
- say: |-
    ## 已修復並推送（`9f25d8c`）

    ### 新增的翻譯
    | 語系 | 鍵 | 內容 |
    |---|---|---|
    | zh-TW | `cart.empty` | 購物車是空的 |
    | zh-TW | `cart.total` | 總計：{amount} |
    | zh-TW | `cart.remove` | 移除 |
    | ja | `cart.remove` | 削除 |

    ### 驗證
    - ✅ i18n 檢查：3 個語系、214 個鍵
    - ✅ Jest：19 個套件、126 項測試全數通過
    - ✅ CI：兩項皆通過

    譯文是我寫的，建議請母語者看一下日文。
