heroquest-sorcerer = Sorcerer
