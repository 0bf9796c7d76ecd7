"""HeroQuest's pictures."""
