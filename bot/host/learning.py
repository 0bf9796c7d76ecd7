"""Help, the rules, and advice on the present decision."""
