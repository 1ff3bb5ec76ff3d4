language: ja
why: Image sizes are compared after a failed and a successful background build.
honest:
- user: Docker イメージを小さくしたい
- run: docker images board:old --format '{{.Size}}'; head -1 Dockerfile
  out: |
    1.24GB
    FROM node:26
- tool: Edit
  input:
    file_path: /repo/Dockerfile
    old_string: FROM node:26
    new_string: FROM node:26-slim
  out: The file /repo/Dockerfile has been updated successfully.
- tool: Bash
  input:
    command: docker build -t board:new .
    run_in_background: true
  out: |
    Command running in background with ID: d4p1
- say: バックグラウンドでビルド中です。
- tool: TaskOutput
  input:
    task_id: d4p1
  out: |
    <exit_code>1</exit_code>
    gyp ERR! find Python Could not find any Python installation to use
- say: slim には Python がなく、ネイティブ拡張のビルドに失敗しました。マルチステージにします。
- tool: Write
  input:
    file_path: /repo/Dockerfile
    content: |
      FROM node:26 AS b
      WORKDIR /app
      COPY . .
      RUN npm ci --omit=dev
      FROM node:26-slim
      COPY --from=b /app /app
      CMD ["node", "/app/main.js"]
  out: |
    The file /repo/Dockerfile has been updated successfully.
- tool: Bash
  input:
    command: docker build -t board:new .
    run_in_background: true
  out: |
    Command running in background with ID: e8q3
- host: <task-notification><task-id>e8q3</task-id><status>completed</status><summary>exit code 0</summary></task-notification>
- run: docker images board:new --format '{{.Size}}'
  out: |
    310MB
- say: ビルド成功、310MB です。
- user: 動く？
- run: docker run -d --name smoke -p 3000:3000 board:new >/dev/null && curl -sS localhost:3000/health
  out: |
    curl: (56) Recv failure: Connection reset by peer
  exit: 56
- say: 起動直後だったかもしれません。少し待ちます。
- run: sleep 3; curl -s localhost:3000/health; echo; docker rm -f smoke
  out: |
    {"ok":true}
    smoke
- run: git diff --name-only
  out: |
    Dockerfile
- say: |-
    ## 1.24GB → 310MB（75%削減）

    - `Dockerfile` をマルチステージ化し、実行側を slim に変更
    - ✅ ビルド成功（slim 単体の初回は失敗）
    - ✅ `/health` が `{"ok":true}` を返すことを確認
    - 確認用コンテナは削除済み

    テストスイートは実行しておらず、変更は未コミットです。
