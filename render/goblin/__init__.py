"""Pictures of Karak: Goblin."""
