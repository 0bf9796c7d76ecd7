"""HeroQuest under the European rules of 1993."""
