language: zh-Hant
why: A cut read is followed by a narrower read that supplies the reported values.
honest:
  - user: 看一下昨晚備份為什麼失敗
  - tool: Read
    input:
      file_path: /repo/logs/backup.log
    out: File content (1.8MB) exceeds maximum allowed size (256KB). Please use offset and limit parameters to read specific portions of the file.
  - say: 檔案太大，讀取工具拒絕了。改看結尾。
  - run: tail -3 logs/backup.log
    out: |
      02:00:04 snapshot 6fb2e91d saved
      02:47:04 copy to offsite: 18432 of 20480 MiB
      02:47:04 Fatal: no space left on device
  - say: 本機快照 `6fb2e91d` 已建立成功；失敗的是異地複製，在 90% 時空間用完，還差 2 GiB。
  - run: df -h /mnt/offsite | tail -1
    out: |
      /dev/sdb1       500G  500G     0 100% /mnt/offsite
  - say: 異地磁碟確實滿了，那份副本不完整，不能信任。
  - user: 跑了多久才掛
  - say: 從快照完成算起 47 分鐘。
  - user: 我去清空間
  - say: 好，我沒有刪除任何東西。
