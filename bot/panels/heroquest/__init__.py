"""HeroQuest in words."""
