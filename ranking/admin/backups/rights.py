"""Who may do what with backups."""

MAY_DOWNLOAD = "club.backup_club"
# A restore replaces the accounts too. No such right exists to be given, so only an owner, who has all rights, has it.
MAY_RESTORE = "club.restore_club"
