"""What only HeroQuest has: campaigns, a library of quests, and a person as Morcar."""
