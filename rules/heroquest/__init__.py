"""HeroQuest under the European rules of 1993. So far: its dice and monsters, for quick fights."""
