"""Swiss tournaments: typed one at a time, or imported from a table. Either way a preview comes first."""

from ranking.admin.tournaments.typed import TournamentAdmin

__all__ = ["TournamentAdmin"]
