"""HeroScribe XML, the community's quest format. docs/quests.md lists what is assumed."""
